package dev.talentwire.trackevent;

import com.fasterxml.uuid.Generators;
import com.fasterxml.uuid.impl.NameBasedGenerator;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dev.talentwire.runtime.Caller;
import dev.talentwire.runtime.Fields;
import dev.talentwire.runtime.Json;
import dev.talentwire.runtime.Message;
import dev.talentwire.runtime.Problem;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.UUID;
import java.util.regex.Pattern;

/** A board's event that has passed every check, as the message that publishes it. */
record Event(UUID id, Message message) {
  static final int MAX_BYTES = 32 * 1024;
  static final int MAX_VALUES = 1_000;

  private static final int MAX_KEY_LENGTH = 256;
  private static final Pattern WHOLE_NUMBER = Pattern.compile("-?\\d{1," + MAX_KEY_LENGTH + "}");

  /** Another namespace would give every retried event a second id. */
  private static final NameBasedGenerator IDS =
      Generators.nameBasedGenerator(UUID.fromString("3f6c1d52-8a47-4b0e-9d21-5e7a90c4b6f8"));

  /** Checks what the board sent, or throws the {@link Problem} with it. */
  static Event accept(Fields sent, EventType type, Caller.Board board, Instant now) {
    for (String ours : List.of("id", "entity")) {
      if (sent.json().has(ours)) {
        throw sent.wrong(ours, "is set by Talentwire and must not be sent");
      }
    }
    if (!sent.optionalText("domainType", MAX_KEY_LENGTH).orElse(type.name()).equals(type.name())) {
      throw sent.wrong("domainType", "must be " + type.name() + ", as in the path");
    }
    String uuid = sent.text("uuid", MAX_KEY_LENGTH);
    String action = sent.text("action", MAX_KEY_LENGTH);
    String source = sent.text("source", MAX_KEY_LENGTH);
    String entity = entity(sent, type.entityField());
    Instant date = EventDate.read(sent, now);
    if (!board.sources().contains(source)) {
      throw new Problem(
          403, "source must be one of this board's: " + new TreeSet<>(board.sources()) + ".");
    }
    // A JSON list keeps the parts apart, whatever characters they hold.
    UUID id =
        IDS.generate(Json.write(List.of(board.name(), source, type.name(), action, uuid, entity)));

    var event = new JsonObject();
    event.asMap().putAll(sent.json().asMap());
    event.remove(type.entityField());
    event.addProperty("domainType", type.name());
    event.addProperty("id", id.toString());
    event.addProperty("entity", entity);
    event.addProperty("date", date.toString());
    return new Event(
        id, new Message(type.topic(), Json.write(event), Map.of("board", board.name())));
  }

  private static String entity(Fields sent, String field) {
    if (sent.need(field, sent::optional) instanceof JsonPrimitive value) {
      if (value.isString()) {
        return sent.text(field, MAX_KEY_LENGTH);
      }
      if (WHOLE_NUMBER.matcher(value.getAsString()).matches()) {
        return value.getAsString();
      }
    }
    throw sent.wrong(field, "must be text or a whole number");
  }
}
