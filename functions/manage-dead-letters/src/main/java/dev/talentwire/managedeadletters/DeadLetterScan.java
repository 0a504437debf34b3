package dev.talentwire.managedeadletters;

import com.google.pubsub.v1.ReceivedMessage;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * One request's pass over dead letters. It leaves what it has pulled unacknowledged, so that the
 * next pull brings others, and on closing hands back all that it did not remove.
 */
final class DeadLetterScan implements AutoCloseable {
  /** So many of the largest events fit into the 4 MB that gRPC takes in one answer. */
  private static final int PULL_SIZE = 25;

  /** With its last round, a scan stays within the 60 seconds that a pulled message is held. */
  private static final Duration LAST_ROUND_BY = Duration.ofSeconds(20);

  private final DeadLetterSubscriptions subscriptions;
  private final Map<String, List<String>> topicsByConsumer;
  private final Map<String, List<String>> heldByConsumer = new HashMap<>();
  private int seen;
  private int removed;

  DeadLetterScan(
      DeadLetterSubscriptions subscriptions, Map<String, List<String>> topicsByConsumer) {
    this.subscriptions = subscriptions;
    this.topicsByConsumer = topicsByConsumer;
  }

  /**
   * Shows up to {@code limit} letters to a handler, in batches, and removes those that it gives
   * back. Returns how many that was.
   */
  int handleAndRemove(List<String> functions, int limit, UnaryOperator<List<DeadLetter>> handler) {
    long startNanos = System.nanoTime();
    var open = new ArrayList<>(functions);
    while (!open.isEmpty()
        && seen < limit
        && System.nanoTime() - startNanos < LAST_ROUND_BY.toNanos()) {
      var batches = new LinkedHashMap<String, List<ReceivedMessage>>();
      subscriptions
          .pull(open, Math.min(PULL_SIZE, limit - seen))
          .forEach((function, answer) -> batches.put(function, hold(function, answer.get())));
      batches.forEach(
          (function, batch) ->
              handle(function, batch.subList(0, Math.min(batch.size(), limit - seen)), handler));
      open.removeIf(function -> batches.getOrDefault(function, List.of()).isEmpty());
    }
    return removed;
  }

  @Override
  public void close() {
    heldByConsumer.forEach(subscriptions::release);
    subscriptions.close();
  }

  private List<ReceivedMessage> hold(String function, List<ReceivedMessage> batch) {
    batch.forEach(received -> held(function).add(received.getAckId()));
    return batch;
  }

  private void handle(
      String function, List<ReceivedMessage> batch, UnaryOperator<List<DeadLetter>> handler) {
    List<String> topics = topicsByConsumer.getOrDefault(function, List.of());
    var ackIds = new LinkedHashMap<DeadLetter, String>();
    batch.forEach(
        each -> ackIds.put(DeadLetter.of(function, topics, each.getMessage()), each.getAckId()));
    List<String> done =
        handler.apply(List.copyOf(ackIds.keySet())).stream().map(ackIds::get).toList();
    subscriptions.acknowledge(function, done);
    held(function).removeAll(done);
    seen += batch.size();
    removed += done.size();
  }

  private List<String> held(String function) {
    return heldByConsumer.computeIfAbsent(function, key -> new ArrayList<>());
  }
}
