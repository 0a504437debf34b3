package dev.talentwire.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dev.talentwire.runtime.Json;
import dev.talentwire.stack.FunctionProcess;
import dev.talentwire.stack.Stack;
import dev.talentwire.stack.Wiring;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** What the functions have logged since the last scenario ended. */
final class Logs {
  private static final Pattern ADDRESS = Pattern.compile("[\\w.+-](@|%40)[\\w-]+\\.\\w");

  /** What the JVM and the invoker print before a function has taken the logging over. */
  private static final Pattern START_UP =
      Pattern.compile("Picked up JAVA_TOOL_OPTIONS: .*|[\\d: .-]+:INFO ?:\\S*:main: .*");

  private static final Map<String, Long> CHECKED_BYTES = new HashMap<>();

  private final Stack stack;
  private final Map<String, Long> readBytes = new HashMap<>();

  Logs(Stack stack) {
    this.stack = stack;
  }

  /** A function's entries, each of which must be one JSON object. */
  List<JsonObject> entries(String function) throws IOException {
    try (InputStream log = Files.newInputStream(stack.function(function).log())) {
      long start = CHECKED_BYTES.getOrDefault(function, 0L);
      log.skipNBytes(start);
      String text = new String(log.readAllBytes(), UTF_8);
      String wholeLines = text.substring(0, text.lastIndexOf('\n') + 1);
      readBytes.put(function, start + wholeLines.getBytes(UTF_8).length);
      return wholeLines
          .lines()
          .filter(START_UP.asMatchPredicate().negate())
          .peek(line -> assertThat(line).as("a line of %s's log", function).startsWith("{"))
          .map(line -> Json.parse(line).getAsJsonObject())
          .toList();
    }
  }

  /**
   * Fails unless the logs hold the scenario's requests, can be read by a machine, and can be shown
   * to anyone: no key, token, email address or word from a résumé.
   */
  void check(List<String> correlationIds, Confidences confidences) throws IOException {
    var entries = new ArrayList<JsonObject>();
    for (Wiring.Wired wired : stack.wiring().functions()) {
      FunctionProcess function = stack.function(wired.name());
      confidences.add(function.environment().getOrDefault("DATABASE_PASSWORD", ""));
      entries.addAll(entries(wired.name()));
    }
    CHECKED_BYTES.putAll(readBytes);
    confidences.add(stack.adminKey());
    assertThat(confidences.foundIn("a line with " + stack.adminKey())).contains(stack.adminKey());
    assertThat(entries)
        .allSatisfy(entry -> assertThat(entry.keySet()).contains("severity", "message", "function"))
        .extracting(entry -> entry.get("correlationId"))
        .containsAll(correlationIds.stream().map(Json::tree).toList());
    String text = Json.write(entries);
    assertThat(confidences.foundIn(text)).as("in %s", text).isEmpty();
    assertThat(text).doesNotContainPattern(ADDRESS).doesNotContain("token=");
  }
}
