package dev.talentwire.searchresumes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.talentwire.runtime.Json;
import dev.talentwire.testing.Board;
import dev.talentwire.testing.Client;
import dev.talentwire.testing.Employer;
import dev.talentwire.testing.TestDatabase;
import dev.talentwire.testing.Wired;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Texts past what PostgreSQL can place: 255 uses of a word, and 16,383 words. */
class LongResumesTest {
  @RegisterExtension final TestDatabase database = new TestDatabase();

  private final Board board = new Board(database);
  private Client recruiter;

  @BeforeEach
  void start() {
    recruiter =
        new Client(
            new SearchResumesFunction(Wired.settings(), database.connectAs("search-resumes")),
            Employer.open(database, "acme.example").token());
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 270, 8_185, 20_000})
  void aPhraseIsFoundAndExcludedWhereverItStands(int uses) {
    String id = put("1", "art of ".repeat(uses) + "Doctor of Philosophy in marine biology");

    assertThat(
            List.of(
                "\"doctor of philosophy\"",
                "\"doc* of phil*\" biology",
                "biology NEAR/5 doctor",
                "(doctors OR nurse) NEAR/3 (\"in marine\" OR zoo)",
                "doctor NOT \"philosophy of\"",
                "zoo OR (doctor NOT (biology NEAR/4 doctor))"))
        .allSatisfy(query -> assertThat(search(query).each("hits", "id")).containsExactly(id));
    assertThat(
            List.of(
                "doctor NOT \"doctor of philosophy\"",
                "doctor NOT (biology NEAR doctor)",
                "\"doctor philosophy\" OR \"biology art\" OR \"of of\"",
                "biology NEAR/4 doctor",
                "title:\"doctor of philosophy\""))
        .allSatisfy(query -> assertThat(search(query).text("total")).as(query).isEqualTo("0"));
    assertThat(search("\"doctor of philosophy\"").each("hits", "snippet").get(0))
        .contains("Doctor of Philosophy");
  }

  @Test
  void phrasesMatchAsInTheTextItself() {
    var random = new Random(7);
    List<String> words = random.ints(36_000, 0, 30).mapToObj(i -> "w" + i).toList();
    put("1", String.join(" ", words));
    int found = 0;
    for (int round = 0; round < 150; round++) {
      // The second kind lies across the end of the first part.
      List<String> phrase =
          round % 5 == 0
              ? words.subList(16_372 - 1 - round, 16_372 + 1 + round)
              : random.ints(3, 0, 30).mapToObj(i -> "w" + i).toList();
      int expected = Collections.indexOfSubList(words, phrase) < 0 ? 0 : 1;

      assertThat(search('"' + String.join(" ", phrase) + '"').text("total"))
          .as(phrase.toString())
          .isEqualTo(Integer.toString(expected));
      found += expected;
    }
    assertThat(found).isBetween(60, 140);
  }

  @Test
  void noPhraseSpansTwoSkillsOfALongList() {
    List<String> skills = IntStream.range(0, 1700).mapToObj(i -> "a" + i + " b" + i).toList();
    board.put(
        "1",
        Json.write(
            Map.of(
                "basics",
                Map.of("name", "Robin Sample"),
                "skills",
                List.of(Map.of("keywords", skills)))));

    assertThat(search("skill:\"a1699 b1699\" \"a0 b0\"").text("total")).isEqualTo("1");
    assertThat(search("b1698 NEAR a1699").text("total")).isEqualTo("0");
  }

  @Test
  void theLongestTextWithoutSpacesIsIndexedWhole() {
    String text =
        new Random(1)
            .ints(149_000, 0x4e00, 0x4e00 + 3000)
            .mapToObj(Character::toString)
            .collect(Collectors.joining());
    put("1", text);

    assertThat(search(text.substring(148_990)).text("total")).isEqualTo("1");
  }

  @Test
  void aCandidateWhoWaitsToBeIndexedAgainIsStillFoundByPhrase() {
    put("1", "Doctor of Philosophy");
    database.update(
        "UPDATE candidates SET vector = 'doctor:1C of:2C philosophy:3C late', analyser_version = 2");

    assertThat(search("\"doctor of philosophy\" late").text("total")).isEqualTo("1");
  }

  @Test
  void aFullPageOfLongResumesHasEverySnippet() {
    IntStream.range(0, 12)
        .forEach(i -> put("r" + i, "lorem ipsum ".repeat(12_000) + "Glassblower"));

    assertThat(search("glassblowers").each("hits", "snippet"))
        .hasSize(12)
        .allMatch(snippet -> snippet.endsWith("ipsum Glassblower"));
  }

  private String put(String id, String summary) {
    return board.put(
        id, Json.write(Map.of("basics", Map.of("name", "Robin Sample", "summary", summary))));
  }

  private Client.Answer search(String query) {
    return recruiter.post("/candidates/search", Map.of("query", query));
  }
}
