package dev.talentwire.runtime;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A request's headers, read once: the invoker copies them all each time that one is asked for. */
record Headers(Map<String, List<String>> valuesByName) {
  Optional<String> first(String name) {
    List<String> values = valuesByName.getOrDefault(name, List.of());
    return values.isEmpty() ? Optional.empty() : Optional.of(values.get(0));
  }
}
