package dev.talentwire.managealerts;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.stream.Stream;

/**
 * One event of a webhook. A member that is missing or of another type reads as empty, because a
 * refusal would make the relay send the whole batch again.
 */
record RelayEvent(JsonElement json) {
  /** The most fields and list items in one event. SES's, with a mail's headers, have about 200. */
  static final int MAX_VALUES = 5_000;

  RelayEvent member(String name) {
    return new RelayEvent(
        json instanceof JsonObject object && object.has(name)
            ? object.get(name)
            : JsonNull.INSTANCE);
  }

  String text(String name) {
    return member(name).json() instanceof JsonPrimitive value ? value.getAsString() : "";
  }

  Stream<RelayEvent> items(String name) {
    return member(name).json() instanceof JsonArray list
        ? list.asList().stream().map(RelayEvent::new)
        : Stream.empty();
  }
}
