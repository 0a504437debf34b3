package dev.talentwire.jobs;

import dev.talentwire.postgres.Database;
import dev.talentwire.postgres.Sql;
import dev.talentwire.query.Aliases;
import dev.talentwire.runtime.Log;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Matches each distinct search against the sealed jobs once, for all who subscribe to it. */
public record Matches(Aliases aliases) {
  /** No job alert goes out until every search has had its go. */
  private static final Duration TIME_PER_SEARCH = Duration.ofSeconds(10);

  private record Behind(JobCriteria criteria, long matchedBatch) {}

  /**
   * Takes every subscribed search up to the batch, and gives their number. A broken one holds up no
   * other.
   */
  public int advanceAll(Database database, long batch) {
    List<Long> behind =
        database.call(
            sql ->
                sql.list(
                    """
        SELECT id FROM job_searches s, LATERAL (
          SELECT FROM job_subscriptions WHERE search_id = s.id AND confirmed_at IS NOT NULL LIMIT 1) subscribed
        WHERE matched_batch < ?
        """,
                    row -> row.number("id"),
                    batch));
    for (long search : behind) {
      try {
        database.inLongTransaction(
            tx -> {
              tx.allow(TIME_PER_SEARCH);
              return advance(tx, search, batch);
            });
      } catch (RuntimeException e) {
        // Its subscribers' workers try again, each with a delivery to retry or to fail.
        Log.warning("job search not matched", Map.of("searchId", search), e);
        // If the database is what failed, this throws too, and the whole is tried again.
        database.call(sql -> sql.exists("SELECT 1"));
      }
    }
    return behind.size();
  }

  /** Takes one search up to the batch, unless it is there already. Gives how many jobs it found. */
  public int advance(Sql tx, long search, long batch) {
    Optional<Behind> behind =
        tx.first(
            "SELECT criteria, matched_batch FROM job_searches WHERE id = ? AND matched_batch < ? FOR NO KEY UPDATE",
            row ->
                new Behind(JobCriteria.stored(row.json("criteria")), row.number("matched_batch")),
            search,
            batch);
    if (behind.isEmpty()) {
      return 0;
    }
    // Its subscriptions are off, and those beside them in a mail go on.
    if (behind.get().criteria().offReason(aliases).isPresent()) {
      tx.update("UPDATE job_searches SET matched_batch = ? WHERE id = ?", batch, search);
      return 0;
    }
    JobCriteria.Compiled wanted = behind.get().criteria().compile(aliases);
    // Only a plan for these very values can drop the conditions that the search leaves out.
    tx.update("SET LOCAL plan_cache_mode = force_custom_plan");
    return tx.search(
            """
        WITH advanced AS (UPDATE job_searches SET matched_batch = ? WHERE id = ?),
        added AS (
          INSERT INTO job_matches (search_id, batch, job_id, score)
          SELECT ?, batch, id, coalesce(ts_rank(vector, ?::tsquery), 0)
          FROM matching_jobs(?::tsquery, ?::tsquery, ?::tsquery, ?, ?, ?::jsonb)
          -- With words, their index is the better way in: the batch's would read every new vector.
          WHERE batch + 0 > ? AND batch + 0 <= ? AND (? OR batch > ?)
          ON CONFLICT DO NOTHING RETURNING 1)
        SELECT count(*) AS found FROM added
        """,
            row -> Math.toIntExact(row.number("found")),
            batch,
            search,
            search,
            wanted.rank(),
            wanted.match(),
            wanted.recheck(),
            wanted.longMatch(),
            wanted.longRecheck(),
            wanted.companies(),
            wanted.filters(),
            behind.get().matchedBatch(),
            batch,
            wanted.match().isPresent(),
            behind.get().matchedBatch())
        .get(0);
  }
}
