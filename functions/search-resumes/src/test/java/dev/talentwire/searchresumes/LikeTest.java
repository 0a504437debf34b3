package dev.talentwire.searchresumes;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dev.talentwire.runtime.Json;
import dev.talentwire.testing.Board;
import dev.talentwire.testing.Client;
import dev.talentwire.testing.TestDatabase;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class LikeTest {
  private static final String ADVERTISEMENT =
      """
      Senior Accountant (m/f/d)
      We are a growing bakery, and you will work with our friendly team.
      You know payroll and Datev, and of course Excel. Fluent Turkish is welcome.
      """;

  @RegisterExtension final TestDatabase database = new TestDatabase();

  private Searcher searcher;

  @BeforeEach
  void start() {
    searcher = new Searcher(database);
  }

  @Test
  void theSameOccupationComesFirstInAnyLanguageThenRelatedOnes() {
    searcher.addTitles(
        "Infirmière", "Krankenpfleger", "Aide-soignante", "Forklift driver", "Tax lawyer");

    Client.Answer answer = searcher.search(Map.of("like", "Registered Nurse"));

    assertThat(answer.each("hits", "headline"))
        .containsExactly("Krankenpfleger", "Infirmière", "Aide-soignante");
    assertThat(answer.each("hits", "why"))
        .containsExactly(
            "Works as Krankenpfleger", "Works as Infirmière", "Related job: Aide-soignante");
  }

  @Test
  void whoeverListsASkillThatIsTypedAloneComesBeforeTheTitlesThatItSuggests() {
    searcher.add("Nurse", "Cobol");
    searcher.add("Florist", "Machine learning");
    searcher.add("Roofer", "Machine operation");
    searcher.addTitles("Java developer", "Data scientist");

    assertThat(searcher.like("Cobol")).startsWith("Nurse");
    assertThat(searcher.like("Machine learning"))
        .contains("Florist", "Data scientist")
        .doesNotContain("Roofer");
  }

  @Test
  void aRecentTitleComesBeforeAnOldOne() {
    searcher.add("Welder");
    searcher.add("Florist", "", List.of("Soudeur"), List.of());
    searcher.add("Baker", "", List.of("Florist", "Schweißerin"), List.of());

    Client.Answer answer = searcher.search(Map.of("like", "welder"));

    assertThat(answer.each("hits", "headline")).containsExactly("Welder", "Florist", "Baker");
    assertThat(answer.each("hits", "why")).endsWith("Has worked as Schweißerin");
  }

  @Test
  void anAdvertisementRanksByTitleThenByRareSkillsInAnyLanguage() {
    searcher.add("Staff Accountant", "Paie", "DATEV");
    searcher.add("Junior Accountant", "DATEV");
    searcher.add("Accountant", "Excel");
    searcher.add("Senior Accountant", "Turkish");
    searcher.add("Florist", "Datev", "Excel", "Payroll");
    IntStream.range(0, 12).forEach(i -> searcher.add("Roofer", "Excel"));

    Client.Answer answer = searcher.search(Map.of("like", ADVERTISEMENT));

    assertThat(answer.each("hits", "headline"))
        .startsWith(
            "Staff Accountant", "Junior Accountant", "Accountant", "Senior Accountant", "Florist");
    assertThat(answer.each("hits", "why"))
        .startsWith("Works as Staff Accountant · Shared skills: Paie and DATEV");
  }

  @Test
  void swappingMasculineAndFeminineTitlesLeavesTheOrder() {
    List<List<String>> pairs =
        Stream.of(
                "Krankenpfleger/Krankenschwester",
                "Infirmier de nuit/Infirmière de nuit",
                "Aide-soignant/Aide-soignante",
                "Entbindungspfleger/Hebamme",
                "Altenpfleger/Altenpflegerin",
                "Directeur des soins/Directrice des soins",
                "Arzthelfer/Arzthelferin",
                "Pflegedienstleiter/Pflegedienstleiterin")
            .map(pair -> List.of(pair.split("/")))
            .toList();
    var orders = new HashSet<List<Integer>>();
    for (int swapped = 0; swapped < 2; swapped++) {
      database.update("UPDATE candidates SET visibility = 'hidden'");
      var titles = new ArrayList<String>();
      for (int i = 0; i < 2 * pairs.size(); i++) {
        titles.add(searcher.add(pairs.get(i / 2).get((i + swapped) % 2)));
      }
      for (String wanted : pairs.get(0)) {
        orders.add(
            searcher.search(Map.of("like", wanted)).each("hits", "id").stream()
                .map(titles::indexOf)
                .toList());
      }
    }

    assertThat(orders).hasSize(1).allSatisfy(order -> assertThat(order).hasSizeGreaterThan(10));
  }

  @Test
  void aCandidateIsLikeOthersButNotLikeThemselvesOrTheHidden() {
    searcher.add("Développeuse Java", "Kafka");
    searcher.add("Java-Entwickler", "Arabic");
    searcher.add("Baker", "Arabic");
    String model = searcher.add("Java Developer", "Kafka", "Arabic (native)");
    String hidden =
        new Board(database)
            .add("Ann", "Java Developer", Map.of("blockedDomains", List.of("acme.example")));

    assertThat(searcher.search(Map.of("likeCandidate", model)).each("hits", "headline"))
        .containsExactly("Développeuse Java", "Java-Entwickler");
    assertThat(searcher.search(Map.of("likeCandidate", hidden)).body())
        .isEqualTo(searcher.search(Map.of("likeCandidate", UUID.randomUUID())).body())
        .contains("404");
  }

  @Test
  void besideAQueryOrFiltersItOnlyOrders() {
    searcher.add("Welder", "Excel");
    searcher.add("Florist", "Excel");
    searcher.add("Soudeur");
    var inFrance = Map.of("countries", List.of("FR"));

    assertThat(searcher.search(Map.of("like", "welder", "query", "excel")).each("hits", "headline"))
        .containsExactly("Welder", "Florist");
    assertThat(
            searcher.search(Map.of("like", "welder", "filters", inFrance)).each("hits", "headline"))
        .containsExactly("Soudeur", "Welder", "Florist");
    assertThat(
            searcher
                .search(Map.of("like", "welder", "filters", inFrance, "onlyRelated", true))
                .each("hits", "headline"))
        .containsExactly("Soudeur", "Welder");
    assertThat(searcher.search(Map.of("filters", inFrance)).each("hits", "headline"))
        .containsExactly("Soudeur", "Florist", "Welder");
  }

  @Test
  void aPastedQueryThatFindsNobodyOffersItselfAsLike() {
    searcher.addTitles("Comptable", "Roofer");

    Client.Answer answer = searcher.search(Map.of("query", ADVERTISEMENT));

    assertThat(answer.text("total")).isEqualTo("0");
    JsonObject variant = answer.json().getAsJsonArray("variants").get(0).getAsJsonObject();
    assertThat(variant.get("like").getAsString()).isEqualTo(ADVERTISEMENT);
    assertThat(variant.get("total").getAsInt()).isEqualTo(1);
    assertThat(searcher.search(Map.of("query", ADVERTISEMENT + "Salary: good")).text("detail"))
        .endsWith("send it as like.");
  }

  @Test
  void aShortQueryThatExcludesIsNotOfferedAsLike() {
    searcher.add("Java developer", "PHP");

    assertThat(
            searcher
                .search(Map.of("query", "senior java developer spring kafka docker aws -php"))
                .body())
        .doesNotContain("as-like");
  }

  @Test
  void aLanguageCountsForNothingAmongSkillsHoweverItIsWritten() {
    searcher.add("Welder", "Deutsch", "Français", "Junior");

    assertThat(
            searcher
                .search(Map.of("like", "Welder\nJunior, langue française, gute Deutschkenntnisse"))
                .each("hits", "why"))
        .containsExactly("Works as Welder");
  }

  @Test
  void aHeadlineOfManyWordsDoesNotHideTheJobs() {
    String headline =
        IntStream.range(0, 300).mapToObj(i -> "word" + i).collect(Collectors.joining(" "));
    var resume =
        Map.of(
            "basics",
            Map.of("name", "Bo Zed", "label", headline),
            "work",
            List.of(Map.of("position", "Nurse")));
    new Board(database).put("long", Json.write(resume));

    assertThat(searcher.search(Map.of("like", "Infirmier")).each("hits", "why"))
        .containsExactly("Works as Nurse");
  }

  @Test
  void whyNamesNoSkillThatWasNotAskedFor() {
    searcher.add("Welder", "Personal care", "C", "TIG welding");

    assertThat(
            searcher
                .search(Map.of("like", "Welder\nTake care of TIG welding after our Series C."))
                .each("hits", "why"))
        .containsExactly("Works as Welder · Shared skills: TIG welding");
    assertThat(searcher.search(Map.of("like", "?! 😀")).text("code")).isEqualTo("query-empty");
  }

  @Test
  void onlyAHitThatIsPaidForHasAName() {
    searcher.add("Welder");
    searcher.employer.pay(database, searcher.add("Soudeur"));

    assertThat(searcher.search(Map.of("like", "welder")).json().getAsJsonArray("hits"))
        .map(hit -> hit.getAsJsonObject().get("name"))
        .containsExactly(new JsonPrimitive("Bo Zed"), null);
  }
}
