package dev.talentwire.matching;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import dev.talentwire.postgres.Database;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/**
 * The sealed batches of changed candidates, which a worker reads once for each run. The newest stay
 * in memory, as far as they fit. The rest are read again for each page, one part at a time. For use
 * by one thread at a time.
 */
public final class ChangeIndex {
  /** Past these, reading everything again is cheaper than patching it. */
  private static final int MAX_REVISED = 20_000;

  private static final int MAX_PATCHES_PER_BATCH = 30;

  private final Database database;
  private final long maxBytes;
  private final TreeMap<Long, Batch> batches = new TreeMap<>();
  private Optional<UUID> newestRun = Optional.empty();
  private long oldestBatch;
  private long revision;

  /** The parts of a batch that are kept, and where those that are not begin. */
  private static final class Batch {
    final List<IndexPart> parts = new ArrayList<>();
    Optional<UUID> continuesAfter = Optional.of(IndexPart.START);
    int patches;
  }

  private record Standing(
      Optional<UUID> newestRun, long oldestBatch, long revision, Set<Integer> revised) {}

  /** Keeps at most so many bytes of the heap. */
  public ChangeIndex(Database database, long maxBytes) {
    this.database = database;
    this.maxBytes = maxBytes;
  }

  /**
   * Catches up with whoever has hidden, blocked an account, changed or been erased since the last
   * call, and tells by their number whether something read about a candidate before is outdated.
   */
  public IntPredicate refresh() {
    Standing now = standing();
    boolean startsAnew = !now.newestRun().equals(newestRun) || now.revised().size() > MAX_REVISED;
    if (startsAnew) {
      batches.clear();
    } else if (!now.revised().isEmpty()) {
      patch(now.revised());
    }
    newestRun = now.newestRun();
    oldestBatch = now.oldestBatch();
    revision = now.revision();
    return number -> startsAnew || (!now.revised().isEmpty() && now.revised().contains(number));
  }

  /** Runs each lookup over the batches that it covers, meeting each part once for all of them. */
  void run(List<Lookup> lookups, Runnable betweenSteps) {
    long newest = lookups.stream().mapToLong(one -> one.scope().lastBatch()).max().orElse(0);
    long covered = lookups.stream().mapToLong(one -> one.scope().coveredBatch()).min().orElse(0);
    for (long batch = newest; batch > covered && batch >= oldestBatch; batch--) {
      long number = batch;
      List<Lookup> concerned =
          lookups.stream().filter(one -> one.scope().covers(number) && one.isRunning()).toList();
      if (!concerned.isEmpty()) {
        runOver(batch, concerned, betweenSteps);
      }
    }
  }

  /** The parts that are in memory, of the batches that a search covers. */
  Stream<IndexPart> kept(Scope scope) {
    return batches.entrySet().stream()
        .filter(batch -> scope.covers(batch.getKey()))
        .flatMap(batch -> batch.getValue().parts.stream());
  }

  private void runOver(long number, List<Lookup> lookups, Runnable betweenSteps) {
    Batch batch = batches.computeIfAbsent(number, unread -> new Batch());
    batch.parts.forEach(part -> runOver(part, lookups, betweenSteps));
    boolean keeps = true;
    for (Optional<UUID> after = batch.continuesAfter;
        after.isPresent() && lookups.stream().anyMatch(Lookup::isRunning); ) {
      var part = new IndexPart(database, number, after.get(), Optional.empty());
      runOver(part, lookups, betweenSteps);
      after = part.continuesAfter;
      keeps = keeps && makeRoom(part.bytes(), number);
      if (keeps) {
        batch.parts.add(part);
        batch.continuesAfter = after;
      }
    }
  }

  private static void runOver(IndexPart part, List<Lookup> lookups, Runnable betweenSteps) {
    for (Lookup lookup : lookups) {
      lookup.runOver(part);
      betweenSteps.run();
    }
  }

  /** Only older batches give way, since fewer searches need them. */
  private boolean makeRoom(long bytes, long batch) {
    while (keptBytes() + bytes > maxBytes && batches.firstKey() < batch) {
      batches.pollFirstEntry();
    }
    return keptBytes() + bytes <= maxBytes;
  }

  private long keptBytes() {
    return batches.values().stream()
        .flatMap(batch -> batch.parts.stream())
        .mapToLong(IndexPart::bytes)
        .sum();
  }

  /** Strikes the revised out of their parts, and adds them as they are now in a small new one. */
  private void patch(Set<Integer> revised) {
    batches.values().forEach(batch -> batch.parts.forEach(part -> part.markOutdated(revised)));
    Map<Long, List<UUID>> idsByBatch =
        database
            .call(
                sql ->
                    sql.statement(
                            "SELECT batch, id FROM changed_candidates WHERE number = ANY (:numbers::int[])")
                        .bind("numbers", revised)
                        .list(row -> Map.entry(row.number("batch"), row.uuid("id"))))
            .stream()
            .collect(groupingBy(Map.Entry::getKey, mapping(Map.Entry::getValue, toList())));
    idsByBatch.forEach(
        (number, ids) -> {
          Batch batch = batches.get(number);
          if (batch == null) {
            return;
          }
          var part = new IndexPart(database, number, IndexPart.START, Optional.of(ids));
          if (++batch.patches <= MAX_PATCHES_PER_BATCH
              && part.continuesAfter.isEmpty()
              && makeRoom(part.bytes(), number)) {
            batch.parts.add(part);
          } else {
            batches.remove(number);
          }
        });
  }

  private Standing standing() {
    return database.call(
        sql ->
            sql.statement(
                    """
                    SELECT (SELECT id FROM runs ORDER BY batch DESC LIMIT 1) AS newest_run,
                           coalesce((SELECT min(batch) FROM changes), :noBatch) AS oldest_batch,
                           coalesce((SELECT max(revision) FROM candidate_numbers), 0) AS revision,
                           ARRAY(SELECT number FROM candidate_numbers WHERE revision > :revision LIMIT :limit) AS revised
                    """)
                .bind("noBatch", Long.MAX_VALUE)
                .bind("revision", revision)
                .bind("limit", MAX_REVISED + 1)
                .one(
                    row ->
                        new Standing(
                            row.optional("newest_run", UUID.class),
                            row.number("oldest_batch"),
                            row.number("revision"),
                            row.texts("revised").stream().map(Integer::valueOf).collect(toSet()))));
  }
}
