package dev.talentwire.sweepdatabase;

import dev.talentwire.postgres.Database;
import dev.talentwire.pubsub.Message;
import dev.talentwire.pubsub.Topics;
import dev.talentwire.runtime.Json;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/**
 * Publishes the rows of a table whose {@code next_attempt_at} has come, each as its id in the named
 * field.
 */
record DueRows(Database database, Topics topics, String table, String topic, String field) {
  /** Publishes first, so that a failed publish leaves the rows due. */
  int publishSome() {
    List<UUID> due =
        database.call(
            sql ->
                sql.statement(
                        "SELECT id FROM %s WHERE next_attempt_at <= now() ORDER BY next_attempt_at LIMIT :limit"
                            .formatted(table))
                    .bind("limit", SweepDatabaseFunction.ROWS_PER_STEP)
                    .list(row -> row.uuid("id")));
    if (due.isEmpty()) {
      return 0;
    }
    topics.publishAll(
        due.stream()
            .map(id -> new Message(topic, Json.write(Map.of(field, id)), Map.of()))
            .toList());
    database.call(
        sql ->
            sql.statement(
                    """
                UPDATE %1$s SET next_attempt_at = now() + interval '2 minutes'
                WHERE id IN (SELECT id FROM %1$s WHERE id = ANY (:ids::uuid[]) AND next_attempt_at <= now()
                             FOR UPDATE SKIP LOCKED)
                """
                        .formatted(table))
                .bind("ids", due)
                .update());
    return due.size();
  }
}
