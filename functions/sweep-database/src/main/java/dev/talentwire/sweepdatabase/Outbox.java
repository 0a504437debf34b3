package dev.talentwire.sweepdatabase;

import dev.talentwire.postgres.Database;
import dev.talentwire.postgres.Row;
import dev.talentwire.pubsub.Message;
import dev.talentwire.pubsub.Topics;
import dev.talentwire.runtime.Outage;
import dev.talentwire.runtime.Push;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Publishes the messages that transactions have queued, each at least once. */
record Outbox(Database database, Topics topics) {
  private record Queued(long id, Message message) {}

  /** A row goes only once Pub/Sub has acknowledged it. Returns how many went. */
  int publishSome() {
    List<Queued> queued =
        database.call(
            sql ->
                sql.statement(
                        """
                        SELECT id, topic, data, correlation_id FROM outbox
                        WHERE not_before <= now() ORDER BY not_before, id LIMIT :limit
                        """)
                    .bind("limit", SweepDatabaseFunction.ROWS_PER_STEP)
                    .list(Outbox::queued));
    if (queued.isEmpty()) {
      return 0;
    }
    List<Boolean> acknowledged =
        topics.tryPublishAll(queued.stream().map(Queued::message).toList());
    List<Long> ids =
        IntStream.range(0, queued.size())
            .filter(acknowledged::get)
            .mapToObj(i -> queued.get(i).id())
            .toList();
    database.call(
        sql ->
            sql.statement("DELETE FROM outbox WHERE id = ANY (:ids::bigint[])")
                .bind("ids", ids)
                .update());
    if (ids.size() < queued.size()) {
      throw new Outage("Pub/Sub", null);
    }
    return ids.size();
  }

  private static Queued queued(Row row) {
    Map<String, String> attributes =
        row.optionalText("correlation_id")
            .map(id -> Map.of(Push.CORRELATION_ID, id))
            .orElse(Map.of());
    return new Queued(
        row.number("id"), new Message(row.text("topic"), row.text("data"), attributes));
  }
}
