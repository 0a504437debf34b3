package dev.talentwire.runtime;

import static dev.talentwire.runtime.Call.refusal;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JsonTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "{\"n\":9007199254740993,\"m\":3,\"grid\":[[1]]}",
        "[1.0,1.10,1e400,-0,0.1234567890123456789012345,184467440737095516160]",
        "{\"z\":null,\"a\":\"<b>é & 工程师 😀\"}",
        "[\"a\\u0000b\"]"
      })
  void whatIsReadIsWrittenBackUnchanged(String text) {
    byte[] sent = Json.write(Json.parse(text)).getBytes(UTF_8);

    assertThat(new String(sent, UTF_8)).isEqualTo(text);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        " ",
        "\uFEFF",
        "{",
        "{a:1}",
        "{'a':1}",
        "[1,]",
        "[NaN]",
        "[01]",
        "{} {}",
        "{} x",
        "// note\n{}",
        "[\"a\nb\"]",
        "[\"\\uZZZZ\"]",
        "[TRUE]",
        "[\"half a pair \\ud83d\"]"
      })
  void anythingButOneStrictValueIsRefused(String text) {
    assertThat(refusal(() -> Json.parse(text))).startsWith("400 ");
  }

  @Test
  void aFaultIsPlacedButNotQuoted() {
    assertThat(refusal(() -> Json.parse("{\n\"secret\": oops}")))
        .contains("line 2 column 11")
        .doesNotContain("secret", "oops");
  }

  @Test
  void nestingIsBounded() {
    assertThat(Json.parse("[".repeat(64) + "]".repeat(64)).isJsonArray()).isTrue();
    assertThat(refusal(() -> Json.parse("[".repeat(65) + "]".repeat(65)))).contains("64 levels");
  }

  @Test
  void aByteOrderMarkIsSkipped() {
    assertThat(Json.parse("\uFEFF[7]")).isEqualTo(Json.tree(List.of(7)));
  }

  record Stamp(Instant at, LocalDate on) {}

  @Test
  void timesAreWrittenInIsoFormAndReadBack() {
    var stamp = new Stamp(Instant.ofEpochMilli(1_700_000_000_000L), LocalDate.of(2030, 1, 31));

    assertThat(Json.write(stamp))
        .isEqualTo("{\"at\":\"2023-11-14T22:13:20Z\",\"on\":\"2030-01-31\"}");
    assertThat(Json.read(Json.write(stamp), Stamp.class)).isEqualTo(stamp);
  }

  @Test
  void countsEveryFieldAndItemAgainstTheLimitOnValues() {
    String five = "{\"a\": [1, {}, null], \"b\": true}";

    assertThat(Json.parse(five, 5)).isEqualTo(Json.parse(five));
    assertThatThrownBy(() -> Json.parse(five, 4))
        .isInstanceOfSatisfying(
            Problem.class, problem -> assertThat(problem.status()).isEqualTo(413))
        .hasMessageContaining("limit of 4 values");
  }
}
