package dev.talentwire.runtime;

import java.util.Map;

/** Text for a topic, which is named without its project. */
public record Message(String topic, String data, Map<String, String> attributes) {
  public Message {
    attributes = Map.copyOf(attributes);
  }
}
