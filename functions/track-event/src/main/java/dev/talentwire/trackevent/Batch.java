package dev.talentwire.trackevent;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonElement;
import com.google.gson.stream.JsonToken;
import dev.talentwire.runtime.BoundedJsonReader;
import dev.talentwire.runtime.Fields;
import dev.talentwire.runtime.Json;
import dev.talentwire.runtime.Message;
import dev.talentwire.runtime.Problem;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;

/** A batch, read an event at a time: what is to be published, and a result for each event. */
final class Batch {
  static final int MAX_BYTES = 1024 * 1024;

  private static final int MAX_EVENTS = 500;

  private final Map<UUID, Message> firstCopies = new LinkedHashMap<>();
  private final List<Record> results = new ArrayList<>();

  private record Tracked(int status, UUID id) {}

  private record Refused(int status, String detail) {}

  private Batch() {}

  /** The check throws the {@link Problem} with an event, which refuses only that one. */
  static Batch read(String body, Function<Fields, Event> check) {
    return Json.stream(
        body,
        json -> {
          Problem.require(json.peek() == JsonToken.BEGIN_OBJECT, "The body must be a JSON object.");
          json.beginObject();
          Problem.require(json.hasNext(), "events is missing.");
          Batch batch;
          do {
            String name = json.nextName();
            Problem.require(
                name.equals("events"), name + " is not a field here; the fields are events.");
            batch = readEvents(json, check);
          } while (json.hasNext());
          json.endObject();
          return batch;
        });
  }

  List<Message> messages() {
    return List.copyOf(firstCopies.values());
  }

  List<Record> results() {
    return results;
  }

  private static Batch readEvents(BoundedJsonReader json, Function<Fields, Event> check)
      throws IOException {
    Problem.require(json.peek() == JsonToken.BEGIN_ARRAY, "events must be a list.");
    var batch = new Batch();
    for (json.beginArray(); json.hasNext(); ) {
      if (batch.results.size() == MAX_EVENTS) {
        throw new Problem(413, "events holds more than the limit of " + MAX_EVENTS + ".");
      }
      try {
        Event event = check.apply(nextEvent(json));
        batch.firstCopies.putIfAbsent(event.id(), event.message());
        batch.results.add(new Tracked(201, event.id()));
      } catch (Problem problem) {
        batch.results.add(new Refused(problem.status(), problem.detail()));
      }
    }
    json.endArray();
    return batch;
  }

  private static Fields nextEvent(BoundedJsonReader json) {
    JsonElement item =
        json.nextTree(Event.MAX_VALUES).orElseThrow(() -> Json.tooManyValues(Event.MAX_VALUES));
    Problem.require(item.isJsonObject(), "An event must be a JSON object.");
    if (Json.write(item).getBytes(UTF_8).length > Event.MAX_BYTES) {
      throw new Problem(
          413, "The event is larger than the limit of " + Event.MAX_BYTES + " bytes.");
    }
    return Fields.of(item, "");
  }
}
