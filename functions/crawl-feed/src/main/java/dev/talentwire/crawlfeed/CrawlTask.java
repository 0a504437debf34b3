package dev.talentwire.crawlfeed;

import dev.talentwire.postgres.Database;
import dev.talentwire.postgres.Row;
import dev.talentwire.postgres.Sql;
import dev.talentwire.runtime.Json;
import dev.talentwire.runtime.Log;
import java.net.URI;
import java.time.Instant;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;

/**
 * One feed of one crawl, leased to this worker. Every write first checks the lease. {@code
 * conditions} are the headers that let the publisher answer 304.
 */
record CrawlTask(
    Database database,
    UUID id,
    UUID lease,
    UUID feedId,
    URI url,
    String format,
    String company,
    Map<String, String> conditions) {
  private static final int MAX_ATTEMPTS = 5;

  /** Another worker has the feed now, or an admin has changed or deleted it. */
  static final class LeaseLost extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }

  /** How a task can end. */
  enum Status {
    DONE,
    UNCHANGED,
    SKIPPED,
    FAILED
  }

  /** A pending task, with what decides whether it may start. */
  private record Pending(
      CrawlTask task, long attempt, boolean busy, Optional<Instant> retryAfter) {}

  /** Empty if it has ended, ends here, or has to wait for another crawl of the feed. */
  static Optional<CrawlTask> claim(Database database, UUID id) {
    return database.inTransaction(
        tx -> {
          tx.statement(
                  "SELECT FROM feeds WHERE id = (SELECT feed_id FROM crawl_tasks WHERE id = :id) FOR NO KEY UPDATE")
              .bind("id", id)
              .exists();
          Optional<Pending> pending =
              tx.statement(
                      """
                  SELECT f.id, url, format, company, attempt, leased_until > now() AS busy,
                     CASE WHEN retry_after > now() THEN retry_after END AS retry_after,
                     -- Once a day it is read in any case, so that a new analyser reaches its jobs.
                     CASE WHEN read_at > now() - interval '1 day' THEN etag END AS etag,
                     CASE WHEN read_at > now() - interval '1 day' THEN last_modified END AS last_modified
              FROM crawl_tasks t JOIN feeds f ON f.id = t.feed_id WHERE t.id = :id AND status = 'pending'
              """)
                  .bind("id", id)
                  .first(row -> readPending(database, id, row));
          return pending.isPresent() && leaseOrSettle(tx, pending.get())
              ? pending.map(Pending::task)
              : Optional.<CrawlTask>empty();
        });
  }

  /** Runs the work in a transaction that still holds the lease, and renews it. */
  <T> T underLease(Function<Sql, T> work) {
    return database.inTransaction(
        tx -> {
          if (tx.statement(
                      "UPDATE feeds SET leased_until = now() + interval '1 minute' WHERE id = :feedId AND lease = :lease")
                  .bind("feedId", feedId)
                  .bind("lease", lease)
                  .update()
              == 0) {
            throw new LeaseLost();
          }
          tx.statement(
                  "UPDATE crawl_tasks SET next_attempt_at = now() + interval '1 minute' WHERE id = :id")
              .bind("id", id)
              .update();
          return work.apply(tx);
        });
  }

  void renewLease() {
    underLease(tx -> true);
  }

  /** Ends the task, and frees the feed. */
  int end(Sql tx, Status status, PostingIntake.Counts counts, Optional<String> error) {
    return tx.statement(
            """
        WITH freed AS (UPDATE feeds SET lease = NULL, leased_until = '-infinity' WHERE id = :feedId AND lease = :lease)
        UPDATE crawl_tasks SET status = :status, counts = :counts::json, error = :error, next_attempt_at = NULL WHERE id = :id
        """)
        .bind("feedId", feedId)
        .bind("lease", lease)
        .bind("status", status.name().toLowerCase(Locale.ROOT))
        .bind("counts", Json.write(counts))
        .bind("error", error)
        .bind("id", id)
        .update();
  }

  private static Pending readPending(Database database, UUID id, Row row) {
    var conditions = new HashMap<String, String>();
    row.optionalText("etag").ifPresent(etag -> conditions.put("If-None-Match", etag));
    row.optionalText("last_modified").ifPresent(time -> conditions.put("If-Modified-Since", time));
    return new Pending(
        new CrawlTask(
            database,
            id,
            UUID.randomUUID(),
            row.uuid("id"),
            URI.create(row.text("url")),
            row.text("format"),
            row.text("company"),
            conditions),
        row.number("attempt"),
        row.flag("busy"),
        row.optionalInstant("retry_after"));
  }

  /** True if it leased the feed. Otherwise it has put the task off or ended it. */
  private static boolean leaseOrSettle(Sql tx, Pending pending) {
    CrawlTask task = pending.task();
    if (pending.busy()) {
      tx.statement(
              "UPDATE crawl_tasks SET next_attempt_at = now() + interval '5 seconds' WHERE id = :id")
          .bind("id", task.id())
          .update();
    } else if (pending.retryAfter().isPresent()) {
      task.end(
          tx,
          Status.SKIPPED,
          new PostingIntake.Counts(),
          Optional.of("The publisher asked us to wait until " + pending.retryAfter().get() + "."));
    } else if (pending.attempt() >= MAX_ATTEMPTS) {
      task.fail(tx, new PostingIntake.Counts(), new CrawlFailure("No worker finished it."));
    } else {
      tx.statement(
              """
          WITH leased AS (UPDATE feeds SET lease = :lease, leased_until = now() + interval '1 minute' WHERE id = :feedId)
          UPDATE crawl_tasks SET attempt = attempt + 1, next_attempt_at = now() + interval '1 minute' WHERE id = :id
          """)
          .bind("lease", task.lease())
          .bind("feedId", task.feedId())
          .bind("id", task.id())
          .update();
      return true;
    }
    return false;
  }

  /**
   * Ends the task as failed. The schedule tries again after 1, 2, 4, 8 and 16 hours, and then
   * daily.
   */
  int fail(Sql tx, PostingIntake.Counts counts, CrawlFailure failure) {
    Log.warning(
        "crawl failed",
        Map.of("feedId", feedId, "cause", String.valueOf(failure.getMessage())),
        null);
    // A part of a newer answer may have been stored, so the ETag and Last-Modified are dropped:
    // the next crawl must not be answered with 304.
    tx.statement(
            """
        UPDATE feeds SET failures = failures + 1, error = :error, etag = NULL, last_modified = NULL,
            resting_until = now() + least(2 ^ least(failures, 5), 24) * interval '1 hour' - interval '30 minutes',
            retry_after = coalesce(:retryAfter, retry_after)
        WHERE id = :feedId
        """)
        .bind("error", failure.getMessage())
        .bind("retryAfter", failure.retryAfter())
        .bind("feedId", feedId)
        .update();
    return end(tx, Status.FAILED, counts, Optional.ofNullable(failure.getMessage()));
  }
}
