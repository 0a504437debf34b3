package dev.talentwire.work;

import dev.talentwire.postgres.Database;
import dev.talentwire.postgres.Row;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;

/** Puts waiting work into pages for whoever publishes it, and prunes what has finished. */
public record WaitingWork(Database database) {
  /** Each row may need a message of its own, and one publish must take them all in time. */
  private static final int ROWS_PER_STEP = 1000;

  private record Waiting(long id, WorkKind kind, UUID subject, boolean alone, Instant dueAt) {
    static Waiting of(Row row) {
      return new Waiting(
          row.number("id"),
          WorkKind.named(row.text("kind")).orElseThrow(),
          row.uuid("subject"),
          row.flag("alone"),
          row.instant("due_at"));
    }
  }

  /** Publishes the work of a run or crawl that nobody has tried yet, and gives how much that is. */
  public long publishUntried(UUID round, List<WorkKind> kinds, Consumer<List<WorkPage>> publisher) {
    long published = 0;
    for (List<Waiting> step = untried(round, kinds, 0);
        !step.isEmpty();
        step = untried(round, kinds, step.get(step.size() - 1).id())) {
      publisher.accept(pages(step));
      published += step.size();
    }
    return published;
  }

  /**
   * Publishes some of each kind's work whose time has come, one kind to a call of the publisher,
   * and gives how much. A kind that fails stays due and holds up no other: its failure is thrown
   * only when no other kind has anything to publish.
   */
  public int publishDue(Consumer<List<WorkPage>> publisher) {
    int published = 0;
    RuntimeException failure = null;
    for (WorkKind kind : WorkKind.values()) {
      List<Waiting> due = due(kind);
      if (due.isEmpty()) {
        continue;
      }
      try {
        publisher.accept(pages(due));
      } catch (RuntimeException e) {
        failure = e;
        continue;
      }
      allowForTransit(due);
      published += due.size();
    }
    if (published == 0 && failure != null) {
      throw failure;
    }
    return published;
  }

  /** Deletes some of the finished work that its policy keeps no longer, with its payload. */
  public int prune() {
    int pruned = 0;
    for (WorkKind kind : WorkKind.values()) {
      pruned +=
          database.call(
              sql ->
                  sql.statement(
                          """
                          DELETE FROM work WHERE id = ANY (ARRAY(
                            SELECT id FROM work WHERE kind = :kind AND finished_at <= now() - :keptSeconds * interval '1 s'
                            LIMIT :limit FOR UPDATE SKIP LOCKED))
                          """)
                      .bind("kind", kind.label())
                      .bind("keptSeconds", kind.policy().keptFor().toSeconds())
                      .bind("limit", ROWS_PER_STEP)
                      .update());
    }
    return pruned;
  }

  private List<Waiting> due(WorkKind kind) {
    return database.call(
        sql ->
            sql.statement(
                    """
                    SELECT id, kind, subject, alone OR leased_until IS NOT NULL AS alone, due_at FROM work w
                    WHERE kind = :kind AND due_at <= now()
                      AND NOT EXISTS (SELECT FROM work WHERE subject = w.subject AND outcome IS NULL AND id + 0 < w.id)
                    ORDER BY due_at LIMIT :limit
                    """)
                .bind("kind", kind.label())
                .bind("limit", ROWS_PER_STEP)
                .list(Waiting::of));
  }

  /**
   * The wait grows with the work's age, or slow workers would leave the topic full of repeats. A
   * row that a worker has taken or rescheduled meanwhile keeps the worker's time.
   */
  private void allowForTransit(List<Waiting> published) {
    database.call(
        sql ->
            sql.statement(
                    """
                    UPDATE work SET due_at = now() + least(greatest(:transitSeconds * interval '1 s', (now() - started_at) / 2), '1 hour')
                    WHERE id = ANY (ARRAY(SELECT id FROM work WHERE id = ANY (:ids::bigint[]) AND due_at <= :latestDue
                                          FOR NO KEY UPDATE SKIP LOCKED))
                    """)
                .bind("transitSeconds", Lease.MESSAGE_TRANSIT.toSeconds())
                .bind("ids", published.stream().map(Waiting::id).toList())
                .bind("latestDue", published.get(published.size() - 1).dueAt())
                .update());
  }

  private List<Waiting> untried(UUID round, List<WorkKind> kinds, long afterId) {
    return database.call(
        sql ->
            sql.statement(
                    """
                    SELECT id, kind, subject, alone, due_at FROM work
                    WHERE round = :round AND id > :afterId AND kind = ANY (:kinds) AND outcome IS NULL AND tries = 0
                    ORDER BY id LIMIT :limit
                    """)
                .bind("round", round)
                .bind("afterId", afterId)
                .bind("kinds", kinds.stream().map(WorkKind::label).toList())
                .bind("limit", ROWS_PER_STEP)
                .list(Waiting::of));
  }

  private static List<WorkPage> pages(List<Waiting> work) {
    var together = new EnumMap<WorkKind, List<UUID>>(WorkKind.class);
    var single = new ArrayList<WorkPage>();
    for (Waiting one : work) {
      if (one.alone()) {
        single.add(new WorkPage(one.kind(), List.of(one.subject())));
      } else {
        together.computeIfAbsent(one.kind(), kind -> new ArrayList<>()).add(one.subject());
      }
    }
    var pages = new ArrayList<WorkPage>();
    together.forEach((kind, subjects) -> pages.addAll(WorkPage.of(kind, subjects)));
    pages.addAll(single);
    return pages;
  }
}
