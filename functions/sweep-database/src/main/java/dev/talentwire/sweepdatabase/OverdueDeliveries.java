package dev.talentwire.sweepdatabase;

import dev.talentwire.alerts.DeliveryTable;
import dev.talentwire.postgres.Database;
import dev.talentwire.pubsub.Message;
import dev.talentwire.pubsub.Topics;
import dev.talentwire.runtime.Json;
import dev.talentwire.runtime.Log;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/** Drives the retries of alerts from their rows, so that no lost message or worker loses one. */
record OverdueDeliveries(Database database, Topics topics, DeliveryTable table) {
  /** With the workers' backoff, three to six hours of trying. */
  private static final int MAX_ATTEMPTS = 13;

  private record Overdue(long id, boolean widening, Instant due) {}

  /** The watermark of a failed delivery stays, so the next run covers what it would have. */
  int failSome() {
    int failed =
        database.call(
            sql ->
                sql.statement(
                        table.sql(
                            """
                    UPDATE {deliveries}
                    SET state = 'failed', finished_at = now(), reason = coalesce(reason, 'No worker finished it.')
                    WHERE id IN (SELECT id FROM {deliveries}
                                 WHERE open AND next_attempt_at <= now() AND leased_until <= now()
                                   AND (attempt - uncounted >= :maxAttempts OR give_up_at <= now())
                                 LIMIT :limit FOR UPDATE SKIP LOCKED)
                    """))
                    .bind("maxAttempts", MAX_ATTEMPTS)
                    .bind("limit", SweepDatabaseFunction.ROWS_PER_STEP)
                    .update());
    if (failed > 0) {
      Log.error("alert failed", Map.of(table.sql("{deliveries}"), failed), null);
    }
    return failed;
  }

  /** Publishes first, so that a failed publish leaves the rows overdue. */
  int reviveSome() {
    List<Overdue> overdue =
        database.call(
            sql ->
                sql.statement(
                        table.sql(
                            """
                    SELECT id, state = 'widening' AS widening, next_attempt_at FROM {deliveries}
                    WHERE open AND next_attempt_at <= now() ORDER BY next_attempt_at LIMIT :limit
                    """))
                    .bind("limit", SweepDatabaseFunction.ROWS_PER_STEP)
                    .list(
                        row ->
                            new Overdue(
                                row.number("id"),
                                row.flag("widening"),
                                row.instant("next_attempt_at"))));
    if (overdue.isEmpty()) {
      return 0;
    }
    topics.publishAll(overdue.stream().map(this::message).toList());
    // The wait grows with the run's age, or a slow mail server would leave the topic full of
    // repeats. A row that a worker has rescheduled meanwhile keeps the worker's time.
    database.call(
        sql ->
            sql.statement(
                    table.sql(
                        """
                UPDATE {deliveries} d
                SET next_attempt_at = now() + (SELECT greatest(interval '2 minutes', (now() - started_at) / 2)
                                               FROM runs WHERE id = d.run_id)
                WHERE id IN (SELECT id FROM {deliveries} WHERE id = ANY (:ids::bigint[]) AND next_attempt_at <= :latestDue
                             FOR UPDATE SKIP LOCKED)
                """))
                .bind("ids", overdue.stream().map(Overdue::id).toList())
                .bind("latestDue", overdue.get(overdue.size() - 1).due())
                .update());
    return overdue.size();
  }

  private Message message(Overdue delivery) {
    return new Message(
        delivery.widening() ? "alerts-empty" : table.topic(),
        Json.write(Map.of("deliveryId", Long.toString(delivery.id()))),
        Map.of());
  }
}
