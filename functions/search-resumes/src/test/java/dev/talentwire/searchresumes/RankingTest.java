package dev.talentwire.searchresumes;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonNull;
import dev.talentwire.testing.Board;
import dev.talentwire.testing.Client;
import dev.talentwire.testing.TestDatabase;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RankingTest {
  @RegisterExtension final TestDatabase database = new TestDatabase();

  private Searcher searcher;

  @BeforeEach
  void start() {
    searcher = new Searcher(database);
  }

  @Test
  void theBestMatchIsFirstBehindTenThousandNewerOnes() {
    searcher.add("Kubernetes engineer", "Kubernetes");
    searcher.add("Kubernetes trainer");
    copy(searcher.add("Clerk", "Heard of Kubernetes", List.of(), List.of()), 10_000);

    assertThat(searcher.query("kubernetes"))
        .startsWith("Kubernetes engineer", "Kubernetes trainer", "Clerk");
  }

  @Test
  void aRareWordCountsForMoreInSkillsAndInMentions() {
    searcher.add("Rare mention", "I know Zig", List.of(), List.of());
    searcher.add("Rare skill", "Zig");
    searcher.add("Common mention", "I know Excel", List.of(), List.of());
    copy(searcher.add("Common skill", "Excel"), 12);

    assertThat(searcher.query("excel OR zig"))
        .startsWith("Rare skill", "Common skill")
        .endsWith("Rare mention", "Common mention");
  }

  @Test
  void inALargePoolASkillOutsideTheSampleCountsAndUnknownWordsDoNot() {
    copy(searcher.add("Clerk", "Excel"), 1200);
    String rare = searcher.add("Florist", "Zigbee");
    database.update(
        "UPDATE candidates SET blocked_domains = '{other.example}' WHERE id = ?::uuid", rare);

    assertThat(
            searcher.like(
                "Welder\nAt Quorvax in Blipton, Wexel Road, with Frobnak, Gruntle and Zigbee"))
        .containsExactly("Florist");
  }

  @Test
  void besideAnOccupationInALargePoolItTakesTwoRareSkillsOrAVeryRareOne() {
    copy(searcher.add("Clerk", "Excel"), 1000);
    copy(searcher.add("Baker", "Zig"), 7);
    copy(searcher.add("Butcher", "Nim"), 7);
    searcher.add("Florist", "Zig", "Nim");
    searcher.add("Dentist", "Zigbee");

    assertThat(searcher.like("Welder\nZig, Nim and Zigbee"))
        .containsExactlyInAnyOrder("Florist", "Dentist");
    assertThat(searcher.like("Zig, Nim and Zigbee")).contains("Baker", "Butcher");
    assertThat(searcher.like("Excel")).contains("Clerk");
  }

  @Test
  void whoeverBlocksAnAccountDoesNotChangeItsOrder() {
    searcher.add("One", "Zig");
    searcher.add("Two", "Nim");
    Map<String, Object> body = Map.of("query", "zig OR nim", "limit", 1);
    String before = searcher.search(body).body();

    copy(
        new Board(database).add("Ann", "Nim", Map.of("blockedDomains", List.of("acme.example"))),
        20);

    assertThat(searcher.search(body).body()).isEqualTo(before);
  }

  @ParameterizedTest
  @ValueSource(strings = {"query", "like"})
  void pagesKeepTheirOrderWhileAWordBecomesCommon(String field) {
    String rare = searcher.add("Welder", "Zig");
    copy(rare, 10);
    copy(searcher.add("Welder", "Excel"), 60);
    copy(searcher.add("Welder", "Some Excel", List.of(), List.of()), 20);
    List<String> stored = database.values("SELECT id AS value FROM candidates");
    var body =
        new HashMap<String, Object>(
            Map.of(
                field,
                field.equals("like") ? "Welder\nZig and Excel" : "zig OR excel",
                "limit",
                7));
    var seen = new ArrayList<String>();

    do {
      Client.Answer page = searcher.search(body);
      seen.addAll(page.each("hits", "id"));
      body.put("cursor", page.json().get("nextCursor"));
      copy(rare, seen.size() < 10 ? 100 : 0);
    } while (!body.get("cursor").equals(JsonNull.INSTANCE));

    assertThat(seen).containsAll(stored).doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @ValueSource(strings = {"query", "like"})
  void theAccountIsNotReadAgainForEachMatch(String kind) {
    copy(searcher.add("Cook", "Pastry"), 1999);
    database.update(
        "INSERT INTO accounts (id, name, domains) SELECT gen_random_uuid(), 'Other', '{}' FROM generate_series(1, 400)");
    database.update("ANALYZE accounts, candidates");
    searcher.search(Map.of(kind, "cook"));

    for (Map<String, ?> filters : List.of(Map.<String, Object>of(), Map.of("maxSalary", 50_000))) {
      long before = database.rowsRead("accounts");

      assertThat(searcher.search(Map.of(kind, "cook", "filters", filters)).text("total"))
          .isEqualTo("2000");
      assertThat(database.rowsRead("accounts") - before).isBetween(1L, 100L);
    }
  }

  private void copy(String candidateId, int times) {
    database.update(
        """
        INSERT INTO candidates (id, resume_id, visibility, blocked_domains, fingerprint, modified_at, card, masked_resume, vector, traits, analyser_version)
        SELECT gen_random_uuid(), resume_id, visibility, blocked_domains, fingerprint, modified_at, card, masked_resume, vector, traits, analyser_version
        FROM candidates, generate_series(1, ?) WHERE id = ?::uuid
        """,
        times,
        candidateId);
  }
}
