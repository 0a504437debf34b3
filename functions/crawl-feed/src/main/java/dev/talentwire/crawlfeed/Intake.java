package dev.talentwire.crawlfeed;

import dev.talentwire.jobs.JobCriteria;
import dev.talentwire.postgres.Sql;
import dev.talentwire.runtime.Problem;
import dev.talentwire.search.Gazetteer;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Stores one crawl's postings, a few to a transaction, since résumé writers and seals wait
 * meanwhile.
 */
final class Intake {
  private static final int PART_SIZE = 25;

  /** A part's vectors can take twenty times the room of its descriptions. */
  private static final int PART_CHARS = 200_000;

  private static final int MAX_POSTINGS = 20_000;
  private static final int MAX_ENTRIES = 5 * MAX_POSTINGS;

  private final Task task;
  private final Counts counts = new Counts();
  private final Set<UUID> seen = new HashSet<>();
  private final List<Posting> part = new ArrayList<>();
  private final Set<String> remarks = new TreeSet<>();
  private final Anchors anchors;
  private int entries;

  /**
   * Of the postings found, those that were new to this feed or had changed, and those that left it.
   */
  static final class Counts {
    int found;
    int added;
    int updated;
    int closed;
    int unreadable;
  }

  private record Analysed(Posting posting, Places places, String vector) {}

  Intake(Task task) {
    this.task = task;
    anchors = task.leased(tx -> Anchors.of(tx, task.feedId()));
  }

  /** Fails the crawl past so many postings, counting repeats and those that cannot be read. */
  static void requireRoomFor(int entries) {
    if (entries > MAX_ENTRIES) {
      throw CrawlFailure.pastLimit(
          "The feed has more entries, with repeated and unreadable ones,", MAX_ENTRIES);
    }
  }

  static void requireRoomForDistinct(int postings) {
    if (postings > MAX_POSTINGS) {
      throw CrawlFailure.pastLimit("The feed has more postings", MAX_POSTINGS);
    }
  }

  Counts counts() {
    return counts;
  }

  /** What was amiss with single postings. */
  Optional<String> remarks() {
    return Optional.of(String.join(" ", remarks)).filter(text -> !text.isEmpty());
  }

  /** Gives its id, if it has an address. What was stored of one that cannot be read then stays. */
  Optional<UUID> add(Posting.Builder written, URI page) {
    requireRoomFor(++entries);
    Optional<Posting> read = written.build(page, anchors);
    boolean repeated = read.isPresent() && !seen.add(read.get().id());
    requireRoomForDistinct(seen.size());
    if (repeated) {
      remarks.add("Postings that repeat a web address count as one.");
    } else if (read.isEmpty() || read.get().title().isEmpty()) {
      unreadable("A posting has no title or no web address.");
    } else if (read.get().title().indexOf('\uFFFD') >= 0) {
      unreadable(
          "A posting is not in the encoding that the answer declares, or in UTF-8 if it declares none.");
    } else {
      if (written.unreadableExpiry) {
        remarks.add(
            "A posting's expiry is no date such as 2030-01-31, so it is open until it leaves the feed.");
      }
      counts.found++;
      part.add(read.get());
      if (part.size() >= PART_SIZE || part.stream().mapToInt(Posting::chars).sum() >= PART_CHARS) {
        flush();
      }
    }
    return read.map(Posting::id);
  }

  void flush() {
    Map<UUID, String> stored =
        task
            .leased(
                tx ->
                    tx.list(
                        """
        SELECT job_id, CASE WHEN j.feed_id IS NULL THEN '' ELSE content_hash END AS hash
        FROM feed_jobs c JOIN jobs j ON j.id = c.job_id WHERE c.feed_id = ? AND job_id = ANY (?::uuid[])
        """,
                        row -> Map.entry(row.uuid("job_id"), row.text("hash")),
                        task.feedId(),
                        part.stream().map(Posting::id).toList()))
            .stream()
            .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    List<Analysed> changed =
        part.stream()
            .filter(posting -> !posting.hash(task.company()).equals(stored.get(posting.id())))
            .flatMap(this::analysed)
            .toList();
    part.clear();
    if (!changed.isEmpty()) {
      task.leased(
          tx -> {
            long batch =
                tx.one("SELECT batch FROM open_batch FOR UPDATE", row -> row.number("batch"));
            changed.forEach(job -> store(tx, batch, job));
            return batch;
          });
    }
    int known =
        (int) changed.stream().filter(job -> stored.containsKey(job.posting().id())).count();
    counts.updated += known;
    counts.added += changed.size() - known;
  }

  /** Whether the feed carried something that this crawl has not seen. */
  boolean missesAny(Sql tx) {
    return tx.exists(
        "SELECT FROM feed_jobs WHERE feed_id = ? AND job_id NOT IN (SELECT unnest(?::uuid[])) LIMIT 1",
        task.feedId(),
        seen);
  }

  /**
   * Drops those. A job closes once every feed has dropped it. An expiry stays while another feed
   * would open its job again.
   */
  void closeMissing(Sql tx) {
    counts.closed =
        tx.one(
            """
        WITH dropped AS (
          DELETE FROM feed_jobs c WHERE feed_id = ? AND job_id NOT IN (SELECT unnest(?::uuid[]))
            AND (expires_at > now() OR NOT EXISTS (SELECT FROM feed_jobs WHERE job_id = c.job_id AND expires_at > now()))
          RETURNING feed_id, job_id),
        released AS (UPDATE jobs j SET feed_id = NULL FROM dropped d WHERE j.id = d.job_id AND j.feed_id = d.feed_id)
        SELECT count(*)::int AS closed FROM dropped
        """,
            row -> (int) row.number("closed"),
            task.feedId(),
            seen);
  }

  private Stream<Analysed> analysed(Posting posting) {
    Places places = Places.of(posting.places());
    try {
      return Stream.of(new Analysed(posting, places, posting.vector(task.company(), places)));
    } catch (Problem tooManyWords) {
      counts.found--;
      unreadable("A posting has more different words than can be indexed.");
      return Stream.empty();
    }
  }

  private void unreadable(String cause) {
    counts.unreadable++;
    remarks.add(cause);
  }

  private void store(Sql tx, long batch, Analysed job) {
    Posting posting = job.posting();
    tx.update(
        "UPDATE jobs j SET batch = ? WHERE id = ? AND NOT EXISTS (SELECT FROM open_jobs WHERE id = j.id)",
        batch,
        posting.id());
    tx.update(
        """
        INSERT INTO jobs AS j (id, feed_id, batch, url, title, company, company_key, location, description, remote,
                               countries, regions, lats, lons, posted_at, vector)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?::float8[], ?::float8[], least(?, now()), ?::tsvector)
        ON CONFLICT (id) DO UPDATE SET
          (feed_id, url, title, company, company_key, location, description, remote, countries, regions, lats, lons, vector) =
          (excluded.feed_id, excluded.url, excluded.title, excluded.company, excluded.company_key, excluded.location,
           excluded.description, excluded.remote, excluded.countries, excluded.regions, excluded.lats, excluded.lons,
           excluded.vector),
          posted_at = least(j.posted_at, excluded.posted_at),
          batch = CASE WHEN (j.title, j.location, j.remote) = (excluded.title, excluded.location, excluded.remote)
                       THEN j.batch ELSE excluded.batch END
        WHERE j.feed_id IS NULL OR j.feed_id = excluded.feed_id
        """,
        posting.id(),
        task.feedId(),
        batch,
        posting.url(),
        posting.title(),
        task.company(),
        JobCriteria.companyKey(task.company()),
        posting.location(),
        posting.description(),
        posting.remote(),
        job.places().countries(),
        job.places().regions(),
        job.places().cities().stream().map(Gazetteer.City::lat).toList(),
        job.places().cities().stream().map(Gazetteer.City::lon).toList(),
        posting.postedAt(),
        job.vector());
    tx.update(
        """
        INSERT INTO feed_jobs (feed_id, job_id, anchor, content_hash, expires_at)
        VALUES (?, ?, ?, ?, coalesce(?::timestamptz, 'infinity'))
        ON CONFLICT (feed_id, job_id) DO UPDATE SET (anchor, content_hash, expires_at) =
          (excluded.anchor, excluded.content_hash, excluded.expires_at)
        """,
        task.feedId(),
        posting.id(),
        posting.anchor(),
        posting.hash(task.company()),
        posting.expiresAt());
  }
}
