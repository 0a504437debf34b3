package dev.talentwire.searchresumes;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonNull;
import dev.talentwire.runtime.Json;
import dev.talentwire.testing.Board;
import dev.talentwire.testing.Client;
import dev.talentwire.testing.Employer;
import dev.talentwire.testing.TestDatabase;
import dev.talentwire.testing.Wired;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SearchResumesTest {
  @RegisterExtension final TestDatabase database = new TestDatabase();

  private final Board board = new Board(database);
  private Employer acme;
  private Client recruiter;

  @BeforeEach
  void start() {
    acme = Employer.open(database, "eu.acme.example");
    recruiter =
        new Client(
            new SearchResumesFunction(Wired.settings(), database.connectAs("search-resumes")),
            acme.token());
  }

  @Test
  void findsWhatARecruiterMeans() {
    List<String> texts =
        List.of(
            "C",
            "C++17",
            "C#",
            "ASP.NET",
            "net revenue",
            "R",
            "R&D",
            "c'est la vie",
            "Java/Python",
            "Python.",
            "front end",
            "frontend",
            "front-end lead",
            "Développeur",
            "Straße",
            "软件工程师和经理",
            "IT manager",
            "it is a manager",
            "developers",
            "developer",
            "O'Neill's",
            "a\\b");
    texts.forEach(
        text ->
            board.put(
                "r" + texts.indexOf(text),
                Json.write(Map.of("basics", Map.of("name", "Bo Zed", "summary", text)))));
    Map<String, List<String>> expected = new LinkedHashMap<>();
    expected.put("C", List.of("C"));
    expected.put("c++", List.of("C++17"));
    expected.put("C#", List.of("C#"));
    expected.put(".NET", List.of("ASP.NET"));
    expected.put("R", List.of("R"));
    expected.put("r&d", List.of("R&D"));
    expected.put("python", List.of("Java/Python", "Python."));
    expected.put("front-end", List.of("front end", "frontend", "front-end lead"));
    expected.put("\"frontend lead\"", List.of("front-end lead"));
    expected.put("developpeur", List.of("Développeur"));
    expected.put("strasse", List.of("Straße"));
    expected.put("工程师", List.of("软件工程师和经理"));
    expected.put("IT manager", List.of("IT manager"));
    expected.put("\"it is\"", List.of("it is a manager"));
    expected.put("developer", List.of("developers", "developer"));
    expected.put("\"developer\"", List.of("developer"));
    expected.put("o'neill", List.of("O'Neill's"));
    expected.put("a\\b", List.of("a\\b"));
    expected.put("python zzqx", List.of());

    expected.forEach(
        (query, found) ->
            assertThat(search(query).each("hits", "snippet"))
                .as(query)
                .containsExactlyInAnyOrderElementsOf(found));
  }

  @Test
  void identityCanBeNeitherSeenNorSearchedUntilItIsPaidFor() {
    String id =
        board.put(
            "1",
            """
            {"basics": {"name": "Ruby Quill", "email": "rq@mail.example", "phone": "555 010 0199", "label": "Cook",
                        "summary": "Quill cooks. Call 555 010 0199 or rq@mail.example", "whatsapp": "x"},
             "skills": [{"keywords": ["Ruby"]}], "meta": {"blockedDomains": ["rival.example"]}}
            """);

    assertThat(search("quill OR qui* OR 0199 OR rq OR mail").text("total")).isEqualTo("0");
    Client.Answer found = search("skill:ruby cooks");
    assertThat(found.each("hits", "hasPhone")).containsExactly("true");
    assertThat(found.body() + recruiter.get("/candidates/" + id).body())
        .contains("••• cooks")
        .doesNotContain("Quill", "0199 ", "rq@", "whatsapp");

    unlock(id);
    assertThat(search("cook").each("hits", "unlocked")).containsExactly("true");
    assertThat(recruiter.get("/candidates/" + id).body())
        .contains("Ruby Quill", "whatsapp")
        .doesNotContain("rival");
    Client stranger =
        new Client(recruiter.function(), Employer.open(database, "other.example").token());
    assertThat(stranger.get("/candidates/" + id).body()).doesNotContain("Quill");

    database.update("UPDATE unlocks SET expires_at = now()");
    assertThat(recruiter.get("/candidates/" + id).body()).doesNotContain("Quill");
  }

  @Test
  void hiddenAndBlockingCandidatesDoNotExistEvenForWhoHasPaid() {
    List<String> unseen =
        List.of(
            board.add("Ann", "Cook", Map.of("visibility", "hidden")),
            board.add("Bob", "Cook", Map.of("blockedDomains", List.of("acme.example"))),
            board.add("Cat", "Cook", Map.of("blockedDomains", List.of("hr.eu.acme.example"))));
    String seen = board.add("Dan", "Cook", Map.of("blockedDomains", List.of("me.example")));
    unseen.forEach(id -> unlock(id));

    assertThat(search("cook").each("hits", "id")).containsExactly(seen);
    assertThat(search("cook").text("total")).isEqualTo("1");
    assertThat(unseen)
        .allSatisfy(id -> assertThat(recruiter.get("/candidates/" + id).status()).isEqualTo(404));
  }

  @Test
  void aTitleOutranksASkillWhichOutranksAnOldJob() {
    String old =
        board.put(
            "1",
            "{\"name\": \"Bo Zed\", \"work\": [{\"position\": \"Clerk\"}, {\"summary\": \"Welding\", \"endDate\": \"2001\"}]}");
    String title = board.add("Ann", "Welding foreman");
    String skill = board.put("2", "{\"name\": \"Bo Zed\", \"skills\": [{\"name\": \"Welding\"}]}");

    assertThat(search("welding").each("hits", "id")).containsExactly(title, skill, old);
  }

  @ParameterizedTest
  @ValueSource(strings = {"relevance", "newest"})
  void pagingNeitherSkipsNorRepeats(String sort) {
    List<String> ids =
        IntStream.range(0, 23)
            .mapToObj(
                i ->
                    board.add(
                        "P" + i,
                        "cook ".repeat(1 + i % 3),
                        Map.of("lastModified", "2020-01-0" + (1 + i % 4))))
            .toList();
    var seen = new ArrayList<String>();
    var body = new HashMap<String, Object>(Map.of("query", "cook", "sort", sort, "limit", 5));
    for (int page = 0; page < 5; page++) {
      Client.Answer answer = recruiter.post("/candidates/search", body);
      assertThat(answer.text("total")).isEqualTo("23");
      seen.addAll(answer.each("hits", "id"));
      body.put("cursor", answer.json().get("nextCursor"));
    }

    assertThat(seen).containsExactlyInAnyOrderElementsOf(ids);
    assertThat(body.get("cursor")).isEqualTo(JsonNull.INSTANCE);
  }

  @Test
  void theLargestNearQueryIsServed() {
    IntStream.range(0, 60)
        .forEach(
            i ->
                board.add(
                    "P" + i,
                    "left-"
                        + (char) ('a' + i % 10)
                        + "x"
                        + (i < 40 ? " and" : " and".repeat(11))
                        + " right-ax"));
    Function<String, String> side =
        word ->
            IntStream.range(0, 10)
                .mapToObj(i -> word + "-" + (char) ('a' + i) + "x")
                .collect(Collectors.joining(" OR ", "(", ")"));

    assertThat(search(side.apply("left") + " NEAR " + side.apply("right")).text("total"))
        .isEqualTo("40");
  }

  @Test
  void refusesBadRequests() {
    assertThat(search("(java OR go").text("position")).isEqualTo("0");
    assertThat(
            recruiter
                .post("/candidates/search", Map.of("query", "a", "cursor", "x"))
                .text("detail"))
        .startsWith("cursor");
    assertThat(
            recruiter
                .post("/candidates/search", Map.of("query", "a", "sort", "best"))
                .text("detail"))
        .startsWith("sort");
    assertThat(
            new Client(recruiter.function(), Wired.CAREER_KEY)
                .post("/candidates/search", "{}")
                .status())
        .isEqualTo(403);
    assertThat(
            new Client(recruiter.function(), "twr_unknown")
                .post("/candidates/search", "{}")
                .status())
        .isEqualTo(401);
  }

  private Client.Answer search(String query) {
    return recruiter.post("/candidates/search", Map.of("query", query));
  }

  /** Pays as if the candidate had been visible then. */
  private void unlock(String candidateId) {
    database.update(
        "CREATE TABLE chosen AS SELECT id, visibility, blocked_domains FROM candidates");
    database.update("UPDATE candidates SET visibility = 'searchable', blocked_domains = '{}'");
    acme.pay(database, candidateId);
    database.update(
        "UPDATE candidates c SET (visibility, blocked_domains) = (was.visibility, was.blocked_domains) FROM chosen was WHERE was.id = c.id; DROP TABLE chosen");
  }
}
