package dev.talentwire.work;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.talentwire.postgres.Row;
import dev.talentwire.postgres.Sql;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A worker's moves on the queue. Each is one statement, however many rows it names. */
public record WorkQueue(Sql sql) {
  /** The reason of work that kept killing its worker, or outlasting it. */
  public static final String ABANDONED = "The worker stopped each time that it tried this.";

  /**
   * Leases the oldest open work of each subject, and counts the attempt. Commit it before the work
   * starts, so that work which kills its worker ends. Work that goes alone, or whose worker
   * vanished, is only taken from a page of one.
   */
  public List<Lease> claim(WorkPage page) {
    return sql
        .statement(
            """
            WITH named AS MATERIALIZED (
              SELECT id, id > min(id) OVER (PARTITION BY subject) AS waits
              FROM work WHERE subject = ANY (:subjects::uuid[]) AND outcome IS NULL),
            -- The sweep publishes these as soon as the work before them has ended.
            behind AS (
              UPDATE work SET due_at = now() WHERE id = ANY (ARRAY(
                SELECT id FROM work WHERE id = ANY (ARRAY(SELECT id FROM named WHERE waits))
                  AND outcome IS NULL AND leased_until IS NULL FOR NO KEY UPDATE SKIP LOCKED)))
            UPDATE work
            SET attempt = attempt + 1, tries = tries + 1, abandoned = abandoned + (leased_until IS NOT NULL)::int,
                leased_until = now() + :leaseSeconds * interval '1 s', due_at = now() + :leaseSeconds * interval '1 s'
            WHERE id = ANY (ARRAY(SELECT id FROM named WHERE NOT waits)) AND kind = :kind AND outcome IS NULL
              AND CASE WHEN :single THEN coalesce(leased_until <= now(), true) ELSE leased_until IS NULL AND NOT alone END
            RETURNING id, subject, attempt, tries, abandoned, unanswered, alone, reason,
                      started_at < now() - :giveUpSeconds * interval '1 s' AS too_old
            """)
        .bind("subjects", page.subjects())
        .bind("kind", page.kind().label())
        .bind("single", page.subjects().size() == 1)
        .bind("leaseSeconds", Lease.LENGTH.toSeconds())
        .bind("giveUpSeconds", page.kind().policy().giveUpAfter().toSeconds())
        .list(row -> lease(page.kind(), row))
        .stream()
        .sorted(Comparator.comparingLong(Lease::id))
        .toList();
  }

  /**
   * The fence: gives those leases that are still this worker's, and keeps them so until the
   * transaction ends. It leaves each at least 40 of its 45 seconds. Work that has come as far as a
   * write has not killed its worker, so its count of abandoned leases starts again.
   */
  public List<Lease> hold(List<Lease> leases) {
    return keep(leases, true);
  }

  /** The same without that, for work that may still kill its worker. */
  public List<Lease> renew(List<Lease> leases) {
    return keep(leases, false);
  }

  private List<Lease> keep(List<Lease> leases, boolean survived) {
    Set<Long> held =
        Set.copyOf(
            sql.statement(
                    """
                    WITH held AS MATERIALIZED (
                      SELECT id, (:survived AND abandoned > 0)
                                 OR leased_until < clock_timestamp() + :leaseSeconds * interval '1 s' * 8 / 9 AS renews
                      FROM work WHERE id = ANY (:ids::bigint[]) AND leased_until IS NOT NULL
                        AND attempt = (:attempts::int[])[array_position(:ids::bigint[], id)]
                      FOR NO KEY UPDATE),
                    renewed AS (
                      UPDATE work SET abandoned = CASE WHEN :survived THEN 0 ELSE abandoned END, leased_until = until, due_at = until
                      FROM (SELECT clock_timestamp() + :leaseSeconds * interval '1 s' AS until) lease
                      WHERE id = ANY (ARRAY(SELECT id FROM held WHERE renews)))
                    SELECT id FROM held
                    """)
                .bind("ids", leases.stream().map(Lease::id).toList())
                .bind("survived", survived)
                .bind("attempts", leases.stream().map(Lease::attempt).toList())
                .bind("leaseSeconds", Lease.LENGTH.toSeconds())
                .list(row -> row.number("id")));
    return leases.stream().filter(lease -> held.contains(lease.id())).toList();
  }

  /**
   * Ends the leases as their verdicts say. Gives the ids of those that were still this worker's.
   */
  public Set<Long> settle(List<Verdict> verdicts) {
    var rows = new JsonArray();
    verdicts.forEach(verdict -> rows.add(json(verdict)));
    return Set.copyOf(
        sql.statement(
                """
                UPDATE work w
                SET kind = v.kind, outcome = v.outcome, reason = v.reason, alone = v.alone, unanswered = v.unanswered,
                    tries = w.tries - (NOT v.counts)::int, abandoned = 0, leased_until = NULL,
                    started_at = CASE WHEN v.ages THEN w.started_at ELSE now() + v.pause END,
                    due_at = now() + v.pause, finished_at = CASE WHEN v.outcome IS NOT NULL THEN now() END
                FROM json_to_recordset(:verdicts::json) v (
                  id bigint, attempt int, kind text, outcome text, reason text, alone boolean, unanswered int, counts boolean,
                  ages boolean, pause interval)
                WHERE w.id = ANY (:ids::bigint[]) AND (w.id, w.attempt) = (v.id, v.attempt) AND w.leased_until IS NOT NULL
                RETURNING w.id
                """)
            .bind("verdicts", rows.toString())
            .bind("ids", verdicts.stream().map(verdict -> verdict.lease().id()).toList())
            .list(row -> row.number("id")));
  }

  private static JsonObject json(Verdict verdict) {
    Lease lease = verdict.lease();
    var row = new JsonObject();
    row.addProperty("id", lease.id());
    row.addProperty("attempt", lease.attempt());
    row.addProperty("kind", lease.kind().label());
    row.addProperty("alone", lease.alone());
    row.addProperty("unanswered", lease.unanswered());
    row.addProperty("counts", verdict.countsAsTry());
    row.addProperty("ages", verdict.countsAsTry() || lease.kind().policy().agesWhilePostponed());
    // A reason can quote another server's answer, and PostgreSQL stores no NUL.
    verdict.reason().ifPresent(reason -> row.addProperty("reason", reason.replace('\0', ' ')));
    verdict
        .outcome()
        .ifPresentOrElse(
            outcome -> row.addProperty("outcome", outcome.label()),
            () -> row.addProperty("pause", Math.max(0, verdict.pause().toMillis()) + " ms"));
    return row;
  }

  private static Lease lease(WorkKind kind, Row row) {
    int tries = row.integer("tries");
    int abandoned = row.integer("abandoned");
    Optional<String> spent = Optional.empty();
    if (abandoned >= kind.policy().maxAbandoned()) {
      spent = Optional.of(ABANDONED);
    } else if (tries > kind.policy().maxTries() || row.flag("too_old")) {
      spent = Optional.of(row.optionalText("reason").orElse("No worker finished it."));
    }
    return new Lease(
        row.number("id"),
        kind,
        row.uuid("subject"),
        row.integer("attempt"),
        tries,
        abandoned,
        row.integer("unanswered"),
        row.flag("alone") || abandoned > 0,
        spent);
  }
}
