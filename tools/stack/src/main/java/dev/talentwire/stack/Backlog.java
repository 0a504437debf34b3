package dev.talentwire.stack;

import com.google.protobuf.InvalidProtocolBufferException;
import com.google.pubsub.v1.PubsubMessage;
import dev.talentwire.postgres.Database;
import dev.talentwire.postgres.Row;
import java.time.Duration;
import java.util.Base64;
import java.util.List;

/** The messages that each subscription has yet to acknowledge, in PostgreSQL. */
final class Backlog {
  private final Database database;

  /** A message that is out for delivery, for the given time counting from 1. */
  record Leased(long id, int attempt, PubsubMessage message) {}

  Backlog(Database database) {
    this.database = database;
    // Whoever held a lease went with the process that gave it.
    database.inLongTransaction(
        sql ->
            sql.statement(
                    """
                CREATE TABLE IF NOT EXISTS message (
                  id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
                  subscription text NOT NULL,
                  body bytea NOT NULL,
                  attempts int NOT NULL DEFAULT 0,
                  due_at timestamptz NOT NULL DEFAULT now());
                CREATE INDEX IF NOT EXISTS message_due ON message (subscription, due_at);
                UPDATE message SET due_at = now() WHERE due_at > now()
                """)
                .update());
  }

  /** Gives every subscription its own copy of every message, in one commit. */
  void add(List<String> subscriptions, List<PubsubMessage> messages) {
    List<String> bodies =
        messages.stream()
            .map(message -> Base64.getEncoder().encodeToString(message.toByteArray()))
            .toList();
    database.call(
        sql ->
            sql.statement(
                    """
                INSERT INTO message (subscription, body)
                SELECT subscription, decode(body, 'base64')
                FROM unnest(:subscriptions::text[]) subscription, unnest(:bodies::text[]) body
                """)
                .bind("subscriptions", subscriptions)
                .bind("bodies", bodies)
                .update());
  }

  /** Takes the messages that have been due longest. They are due again when the lease ends. */
  List<Leased> lease(String subscription, int limit, Duration lease) {
    return database.call(
        sql ->
            sql.statement(
                    """
                UPDATE message SET attempts = attempts + 1, due_at = now() + :leaseMillis * interval '1 ms'
                WHERE id = ANY (ARRAY(
                  SELECT id FROM message WHERE subscription = :subscription AND due_at <= now()
                  ORDER BY due_at LIMIT :limit))
                RETURNING id, attempts, body
                """)
                .bind("leaseMillis", lease.toMillis())
                .bind("subscription", subscription)
                .bind("limit", limit)
                .list(Backlog::leased));
  }

  void remove(List<Long> ids) {
    if (!ids.isEmpty()) {
      database.call(
          sql ->
              sql.statement("DELETE FROM message WHERE id = ANY (:ids::bigint[])")
                  .bind("ids", ids)
                  .update());
    }
  }

  void postpone(List<Long> ids, Duration delay) {
    database.call(
        sql ->
            sql.statement(
                    "UPDATE message SET due_at = now() + :delayMillis * interval '1 ms' WHERE id = ANY (:ids::bigint[])")
                .bind("delayMillis", delay.toMillis())
                .bind("ids", ids)
                .update());
  }

  private static Leased leased(Row row) {
    try {
      return new Leased(
          row.number("id"),
          (int) row.number("attempts"),
          PubsubMessage.parseFrom(row.optional("body", byte[].class).orElseThrow()));
    } catch (InvalidProtocolBufferException e) {
      throw new IllegalStateException(e);
    }
  }
}
