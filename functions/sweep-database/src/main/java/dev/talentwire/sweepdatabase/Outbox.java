package dev.talentwire.sweepdatabase;

import dev.talentwire.postgres.Database;
import dev.talentwire.postgres.Row;
import dev.talentwire.postgres.Sql;
import dev.talentwire.pubsub.Topics;
import dev.talentwire.runtime.Message;
import dev.talentwire.runtime.Outage;
import dev.talentwire.runtime.Push;
import dev.talentwire.work.Lease;
import dev.talentwire.work.Outcome;
import dev.talentwire.work.Verdict;
import dev.talentwire.work.WorkPage;
import dev.talentwire.work.WorkQueue;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Publishes the messages that transactions have queued, each at least once. */
record Outbox(Database database, Topics topics) {
  private record Queued(UUID id, Message message) {}

  /** A row goes only once Pub/Sub has acknowledged it. Throws {@link Outage} if any stays. */
  void publish(List<WorkPage> pages) {
    List<Lease> leases =
        database.inTransaction(
            tx -> pages.stream().flatMap(page -> new WorkQueue(tx).claim(page).stream()).toList());
    List<Queued> queued = database.call(sql -> read(sql, leases));
    List<Boolean> acknowledged =
        topics.tryPublishAll(queued.stream().map(Queued::message).toList());
    Set<UUID> refused =
        IntStream.range(0, queued.size())
            .filter(i -> !acknowledged.get(i))
            .mapToObj(i -> queued.get(i).id())
            .collect(Collectors.toSet());
    database.inTransaction(tx -> settle(tx, leases, refused));
    if (!refused.isEmpty()) {
      throw new Outage("Pub/Sub", null);
    }
  }

  private static List<Queued> read(Sql sql, List<Lease> leases) {
    return sql.statement(
            """
            SELECT id, topic, data, correlation_id
            FROM unnest(:ids::uuid[]) WITH ORDINALITY leased (id, position) JOIN outbox USING (id) ORDER BY position
            """)
        .bind("ids", leases.stream().map(Lease::subject).toList())
        .list(Outbox::queued);
  }

  private static int settle(Sql tx, List<Lease> leases, Set<UUID> refused) {
    List<Verdict> verdicts =
        leases.stream()
            .map(
                lease ->
                    refused.contains(lease.subject())
                        ? lease.retry("Pub/Sub did not acknowledge it.")
                        : lease.finish(Outcome.DONE))
            .toList();
    new WorkQueue(tx).settle(verdicts);
    return tx.statement("DELETE FROM outbox WHERE id = ANY (:ids::uuid[])")
        .bind(
            "ids", leases.stream().map(Lease::subject).filter(id -> !refused.contains(id)).toList())
        .update();
  }

  private static Queued queued(Row row) {
    Map<String, String> attributes =
        row.optionalText("correlation_id")
            .map(id -> Map.of(Push.CORRELATION_ID, id))
            .orElse(Map.of());
    return new Queued(row.uuid("id"), new Message(row.text("topic"), row.text("data"), attributes));
  }
}
