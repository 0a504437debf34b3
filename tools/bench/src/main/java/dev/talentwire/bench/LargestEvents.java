package dev.talentwire.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.talentwire.runtime.Json;
import dev.talentwire.stack.StackFailure;
import dev.talentwire.stack.Wait;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The costliest events, through the intake, the store, its lists and its dead letters. */
record LargestEvents(Lab lab) {
  private static final int MAX_BYTES = 32 * 1024;
  private static final int MOST_OBJECTS = 990;
  private static final int QUEUED = 240;

  /** Three bytes that become six when the event is published. */
  private static final String GROWING = Character.toString(0x2028);

  void run() {
    storeQueued();
    var trackers = new Crowd(lab, "track-event", lab.board.credential());
    trackers.post("/track/job", 201, 3, n -> event("single", n, MOST_OBJECTS, GROWING, MAX_BYTES));
    trackers.post("/track/job", 413, 3, n -> event("refused", n, 10_000, "x", MAX_BYTES));
    sendBatches(trackers);

    var readers = new Crowd(lab, "read-events", lab.board.credential());
    readers.get("/events?type=job&entity=single&limit=100", 1);
    readers.get("/events?type=contract&limit=100", 1);
    readers.get("/events?type=contract&limit=20", 1);
    replayDeadLetters();
  }

  /** Repeats within a batch are checked like any event, and spare the stand-ins. */
  private static void sendBatches(Crowd trackers) {
    for (String batch :
        List.of(
            batch(32, n -> event("large", n, MOST_OBJECTS, "x", 32_700)),
            batch(32, n -> event("refused", n, 10_000, "x", 32_700)),
            batch(500, n -> event("many", n % 10, 600, "x", 2_090)))) {
      trackers.post("/track/batch", 200, 1, n -> batch);
    }
  }

  /** The bound on values is the intake's, so the store can meet events of any number. */
  private void storeQueued() {
    publish(
        "events-contract",
        QUEUED,
        Map.of("board", "career"),
        n -> published("queued", n % 4 == 0 ? 0 : 10_800));
    String count = "/events/count?type=contract&entity=queued";
    if (!Wait.within(
        Duration.ofMinutes(5),
        () -> Long.parseLong(lab.board.get(count).text("count")) >= QUEUED)) {
      throw new StackFailure("The queued events were not all stored.");
    }
  }

  private void replayDeadLetters() {
    var admins = new Crowd(lab, "manage-dead-letters", lab.admin.credential());
    publish(
        "dead.store-event",
        100 * admins.size(),
        Map.of(
            "board",
            "career",
            "CloudPubSubDeadLetterSourceSubscription",
            "store-event.events-contract"),
        n -> published("dead", 0));
    admins.get("/dead-letters?function=store-event&limit=100", 2);
    admins.post("/dead-letters/replay", 200, 1, n -> "{\"function\":\"store-event\"}");
  }

  private void publish(
      String topic, int count, Map<String, String> attributes, IntFunction<String> data) {
    IntStream.range(0, count).forEach(n -> lab.stack.publish(topic, data.apply(n), attributes));
  }

  private static String batch(int size, IntFunction<String> events) {
    return IntStream.range(0, size)
        .mapToObj(events)
        .collect(Collectors.joining(",", "{\"events\":[", "]}"));
  }

  private static String event(String entity, int number, int objects, String padding, int bytes) {
    return filled(
        "\"uuid\":\"%d\",\"domainType\":\"job\",\"jobId\":\"%s\",\"date\":1700000000000"
            .formatted(number, entity),
        objects,
        padding,
        bytes);
  }

  private static String published(String entity, int objects) {
    String keys =
        "\"id\":\"%s\",\"entity\":\"%s\",\"domainType\":\"contract\",\"date\":\"2023-11-14T22:13:20Z\"";
    return Json.write(
        Json.parse(filled(keys.formatted(UUID.randomUUID(), entity), objects, GROWING, MAX_BYTES)));
  }

  /** One character beyond Latin-1 doubles the room that the whole text takes. */
  private static String filled(String keys, int objects, String padding, int bytes) {
    String start =
        "{%s,\"action\":\"view\",\"source\":\"web\",\"list\":[%s{}],\"note\":\"工"
            .formatted(keys, "{},".repeat(objects));
    int room = bytes - start.getBytes(UTF_8).length - 2;
    return start + padding.repeat(room / padding.getBytes(UTF_8).length) + "\"}";
  }
}
