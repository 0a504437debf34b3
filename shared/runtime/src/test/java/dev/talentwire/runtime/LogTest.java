package dev.talentwire.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.LogManager;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LogTest {
  private final PrintStream standardOutput = System.out;
  private final ByteArrayOutputStream written = new ByteArrayOutputStream();

  @BeforeEach
  void capture() {
    System.setOut(new PrintStream(written, true, UTF_8));
    Log.start("send-alert", "demo");
  }

  @AfterEach
  void restore() throws IOException {
    System.setOut(standardOutput);
    Log.leave();
    LogManager.getLogManager().readConfiguration();
  }

  @Test
  void anEntryIsOneJsonLineEvenWithAStackTrace() {
    Log.error("two\nlines \"é\"", Map.of("count", 3), new IllegalStateException("a\r\nb"));

    JsonObject line = onlyLine();
    assertThat(line.get("severity").getAsString()).isEqualTo("ERROR");
    assertThat(line.get("message").getAsString()).isEqualTo("two\nlines \"é\"");
    assertThat(line.get("function").getAsString()).isEqualTo("send-alert");
    assertThat(line.get("count")).isEqualTo(new JsonPrimitive(3));
    assertThat(line.get("stack_trace").getAsString()).contains("IllegalStateException", "LogTest");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ann@example.com",
        "o'neill+cv@mail.example.com",
        "zoé@bücher.example",
        "r&d!@example.com"
      })
  void addressesAreBlankedWhereverTheyStand(String address) {
    Log.warning(
        "to\n" + address,
        Map.of("reply", "550 <" + address + ">", "deep", Map.of("list", List.of(address))),
        new IllegalStateException(new IOException(address)));

    JsonObject line = onlyLine();
    assertThat(line.get("message").getAsString()).isEqualTo("to\n[address]");
    assertThat(line.get("reply").getAsString()).isEqualTo("550 <[address]>");
    assertThat(line.toString()).doesNotContain("@");
  }

  @Test
  void aFieldCannotReplaceTheSeverityOrTheMessage() {
    Log.error("failed", Map.of("severity", "low", "message", "m-1"), null);

    assertThat(onlyLine().toString()).contains("\"severity\":\"ERROR\"", "\"message\":\"failed\"");
  }

  @Test
  void anEntryInARequestCarriesItsTraceAndCorrelationId() {
    String trace = "0af7651916cd43dd8448eb211c80319c";
    Log.enter(Optional.of("00-" + trace + "-b7ad6b7169203331-01"), Optional.of("req-7"));

    Log.info("stored", Map.of());

    assertThat(onlyLine().get("correlationId").getAsString()).isEqualTo("req-7");
    assertThat(onlyLine().get("logging.googleapis.com/trace").getAsString())
        .isEqualTo("projects/demo/traces/" + trace);
  }

  @Test
  void aLibrarysWarningsTakeTheSameFormAndItsChatterIsDropped() {
    Logger library = Logger.getLogger("some.library");

    library.info("started");
    library.log(Level.WARNING, "refused {0}", "ann@example.com");

    assertThat(onlyLine().get("message").getAsString()).isEqualTo("refused [address]");
    assertThat(onlyLine().get("logger").getAsString()).isEqualTo("some.library");
  }

  @Test
  void theWebServersWordsAreLeftOutSinceTheyQuoteAnAddress() {
    Logger.getLogger("org.eclipse.jetty.server.Response").warning("GET /alerts/unsubscribe/abc123");

    assertThat(onlyLine().toString()).contains("reported a failure").doesNotContain("abc123");
  }

  @Test
  void linesFromManyThreadsDoNotMix() {
    IntStream.range(0, 200).parallel().forEach(i -> Log.info("x ".repeat(4500), Map.of("n", i)));

    assertThat(written.toString(UTF_8).lines().map(line -> Fields.parse(line).integer("n", 0, 199)))
        .hasSize(200)
        .doesNotHaveDuplicates();
  }

  private JsonObject onlyLine() {
    String text = written.toString(UTF_8);
    assertThat(text).hasLineCount(1).endsWith("\n");
    return Json.parse(text).getAsJsonObject();
  }
}
