package dev.talentwire.query;

import static org.assertj.core.api.Assertions.assertThat;

import dev.talentwire.runtime.Problem;
import dev.talentwire.runtime.Settings;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TsQueryTest {
  private final Aliases aliases = new Aliases(new Settings(Map.of()));

  static Stream<String> written() {
    return Stream.of(
        anyOf(330, i -> "title:\"senior " + word(i) + " engineer\""),
        anyOf(500, i -> word(i) + "-lead"),
        anyOf(1000, i -> word(i) + "*"),
        anyOf(10, i -> word(i) + "*") + " NEAR " + anyOf(10, i -> word(i + 10) + "*"),
        anyOf(10, i -> "\"" + (word(i) + " ").repeat(1 + i % 3) + "manag*\"")
            + " NEAR "
            + anyOf(10, i -> word(i + 10)),
        "(RN OR nurse OR k8s OR front-end OR js) NEAR (icu OR ml OR hr OR \"intensive care\")");
  }

  static Stream<String> costly() {
    return Stream.of(
        anyOf(10, i -> "\"ma* pr* " + word(i) + "*\"") + " NEAR " + anyOf(10, TsQueryTest::word),
        anyOf(300, i -> word(i).substring(2) + "*"),
        "\"" + "a-b ".repeat(240) + "\" NEAR \"" + "c-d ".repeat(240) + "\"",
        "cook NOT (" + anyOf(10, i -> "\"ma* pr* " + word(i) + "*\"") + " NEAR chef)");
  }

  @ParameterizedTest
  @MethodSource("written")
  void takesWhatRecruitersWrite(String query) {
    assertThat(aliases.refusalOf(query)).isEmpty();
  }

  @ParameterizedTest
  @MethodSource("costly")
  void refusesWhatCostsTooMuch(String query) {
    assertThat(aliases.refusalOf(query).map(Problem::detail).orElseThrow())
        .contains("over 10,000 words");
  }

  @Test
  void refusesLongSidesOfNearThatThePairsWouldRepeat() {
    String query = "x".repeat(9000) + " NEAR " + anyOf(100, TsQueryTest::word);

    assertThat(aliases.refusalOf(query).map(Problem::detail).orElseThrow())
        .contains("beside NEAR is longer than 20000 characters");
  }

  @Test
  void aliasesCountTowardsTheCost() {
    String group =
        IntStream.range(0, 400).mapToObj(TsQueryTest::word).collect(Collectors.joining(","));
    var many = new Aliases(new Settings(Map.of("ALIASES", group)));

    assertThat(Stream.of(word(0) + " NEAR cook", word(0) + " NEAR " + word(1)))
        .allSatisfy(query -> assertThat(aliases.refusalOf(query)).isEmpty())
        .allSatisfy(query -> assertThat(many.refusalOf(query)).isPresent());
  }

  @Test
  void nearGrowsWithItsTermsAndNotWithItsPairs() {
    assertThat(nearLength(10)).isLessThan(3 * nearLength(5));
  }

  private static int nearLength(int terms) {
    String query = anyOf(terms, TsQueryTest::word) + " NEAR " + anyOf(terms, i -> word(i + 10));
    return TsQuery.of(QueryParser.parse(query).query()).recheck().orElseThrow().length();
  }

  private static String word(int number) {
    return "w"
        + (char) ('a' + number / 676)
        + (char) ('a' + number / 26 % 26)
        + (char) ('a' + number % 26);
  }

  private static String anyOf(int count, IntFunction<String> choice) {
    return IntStream.range(0, count).mapToObj(choice).collect(Collectors.joining(" OR ", "(", ")"));
  }
}
