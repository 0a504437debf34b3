package dev.talentwire.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.talentwire.runtime.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class FuzzerTest {
  abstract static class OfNames implements FuzzTarget {
    @Override
    public List<String> samples() {
      return List.of("{\"name\":\"Ann, Voss\",\"tags\":[\"cook\"]}");
    }

    @Override
    public int maxBytes() {
      return 20_000;
    }

    @Override
    public int cases() {
      return 500;
    }
  }

  static final class Refusing extends OfNames {
    @Override
    public void parse(String input) {
      Problem.require(input.length() < 100, "name is too long.");
    }
  }

  static final class Crashing extends OfNames {
    @Override
    public void parse(String input) {
      Problem.require(!input.substring(input.indexOf("Voss")).isEmpty(), "name is empty.");
    }
  }

  static final class Failing extends OfNames {
    @Override
    public void parse(String input) {
      if (input.length() > 100) {
        throw new Problem(500, "Our fault.");
      }
    }
  }

  /** Takes up to 80 MB, which the JVM of the tests has and track-event's has not. */
  static final class Greedy extends OfNames {
    @Override
    public void parse(String input) {
      Problem.require(input.repeat(4_000).hashCode() != 0, "name is odd.");
    }
  }

  static final class Backtracking extends OfNames {
    @Override
    public Duration slowAfter() {
      return Duration.ofMillis(200);
    }

    @Override
    public void parse(String input) {
      Problem.require(!input.matches("(?s).*.*.*the end"), "name is odd.");
    }
  }

  @Test
  void aParserThatOnlyRefusesPasses() throws Exception {
    assertThat(Fuzzer.run("track-event", Refusing.class)).isGreaterThanOrEqualTo(500);
  }

  @Test
  void aCrashFailsWithTheSeedAndTheInput() throws IOException {
    assertThatThrownBy(() -> Fuzzer.run("track-event", Crashing.class))
        .hasMessageContainingAll("StringIndexOutOfBounds", "-Dfuzz.seed=", "input.txt");
    String kept = Files.readString(Path.of("target/fuzz/Crashing/input.txt"));
    assertThatThrownBy(() -> new Crashing().parse(kept))
        .isInstanceOf(StringIndexOutOfBoundsException.class);
  }

  @Test
  void aProblemOfOurOwnFails() {
    assertThatThrownBy(() -> Fuzzer.run("track-event", Failing.class))
        .hasMessageContaining("Our fault.");
  }

  @Test
  void runningOutOfTheDeployedHeapFails() {
    assertThatThrownBy(() -> Fuzzer.run("track-event", Greedy.class))
        .hasMessageContainingAll("OutOfMemoryError", "-Dfuzz.seed=");
  }

  @Test
  void aSlowCaseFailsAndShowsWhereItWas() {
    assertThatThrownBy(() -> Fuzzer.run("track-event", Backtracking.class))
        .hasMessageContainingAll("Slow", "java.util.regex", "-Dfuzz.seed=");
  }

  @Test
  void aSeedRepeatsItsInputsWhichReachTheLimitInAnyField() {
    assertThat(inputs(7)).isEqualTo(inputs(7)).isNotEqualTo(inputs(8));
    assertThat(inputs(7))
        .allMatch(input -> input.getBytes(UTF_8).length <= 20_000)
        .anyMatch(input -> input.indexOf("\"tags\"") > 19_000)
        .anyMatch(
            input ->
                input.length() > 19_000 && input.startsWith("{\"name\":\"Ann, Voss\",\"tags\""))
        .anyMatch(input -> input.codePoints().anyMatch(Character::isSupplementaryCodePoint));
  }

  private static List<String> inputs(long seed) {
    return LongStream.range(0, 500)
        .mapToObj(n -> new Mutations(new Refusing(), seed, n).input())
        .toList();
  }
}
