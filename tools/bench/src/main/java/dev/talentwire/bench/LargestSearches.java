package dev.talentwire.bench;

import com.google.gson.JsonObject;
import dev.talentwire.runtime.Json;
import dev.talentwire.stack.Http;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The costliest searches, saved searches and gateway requests, over the résumés of {@link
 * LargestResumes}.
 */
record LargestSearches(Lab lab) {
  /** Just within every limit on a query's size. */
  static final String LARGEST = side('a') + " NEAR/5 " + side('c');

  static final Map<String, Object> MOST_FILTERS =
      Map.of(
          "regions",
          IntStream.range(0, 300).mapToObj(n -> "Region " + n).toList(),
          "near",
          Map.of("city", "Grenoble"));

  void run() {
    Http.Employer buyer = new Debiting(lab).buyer();
    String token = buyer.recruiter().credential();
    JsonObject me = buyer.recruiter().get("/accounts/me").ok();
    var searchers = new Crowd(lab, "search-resumes", token);
    String manyWords =
        IntStream.range(0, 200)
            .mapToObj(n -> Corpus.query(10 * n))
            .collect(Collectors.joining(" OR "));
    searchers.post(
        "/candidates/search",
        200,
        1,
        n -> Json.write(Map.of("query", LargestResumes.WORD, "limit", 100)));
    searchers.post(
        "/candidates/search",
        200,
        2,
        n ->
            Json.write(
                Map.of(
                    "query",
                    n % 2 == 0 ? LARGEST : manyWords,
                    "filters",
                    MOST_FILTERS,
                    "limit",
                    100)));

    save(token, me.get("id").getAsString());
    read(buyer, me.get("email").getAsString());
  }

  private void read(Http.Employer buyer, String colleague) {
    String token = buyer.recruiter().credential();
    List<String> paid =
        lab.database.call(
            sql ->
                sql.statement(
                        "SELECT candidate_id FROM resumes WHERE external_id::int BETWEEN -15 AND -1")
                    .list(row -> row.text("candidate_id")));
    buyer
        .recruiter()
        .post(
            "/credits/debit",
            Map.of(
                "correlationId",
                "largest",
                "actions",
                paid.stream()
                    .map(id -> Map.of("action", "resume_view", "candidateId", id))
                    .toList()))
        .ok();
    new Crowd(lab, "search-resumes", token).get("/candidates/" + paid.get(0), 2);
    new Crowd(lab, "debit-credits", token)
        .post(
            "/credits/forward",
            200,
            1,
            n ->
                Json.write(
                    Map.of(
                        "correlationId",
                        "forward-" + n,
                        "candidateId",
                        paid.get(n % paid.size()),
                        "to",
                        colleague,
                        "message",
                        "工".repeat(10_000))));

    var gateway = new Crowd(lab, "serve-console", token);
    String aliases =
        IntStream.range(0, paid.size())
            .mapToObj(n -> "a%d: candidate(id: \"%s\") { document }".formatted(n, paid.get(n)))
            .collect(Collectors.joining(" ", "{", "}"));
    for (String query :
        List.of(
            aliases,
            "{ me { " + "name ".repeat(12_000) + "} }",
            "{ savedSearches(limit: 100) { searches { query understoodAs } } credits { balance } }")) {
      gateway.post("/graphql", 200, 1, n -> Json.write(Map.of("query", query)));
    }
  }

  private void save(String token, String recruiterId) {
    var savers = new Crowd(lab, "manage-searches", token);
    savers.post(
        "/searches",
        201,
        3,
        n -> Json.write(Map.of("name", "Long", "query", LARGEST, "filters", MOST_FILTERS)));
    savers.get("/searches?limit=100", 1);
    new Crowd(lab, "manage-searches", lab.admin.credential())
        .post("/searches/imports", 200, 1, n -> imports(recruiterId));
  }

  private static String imports(String recruiterId) {
    Map<String, Object> search = Map.of("name", "Long", "query", LARGEST, "filters", MOST_FILTERS);
    return Json.write(
        Map.of(
            "dryRun",
            true,
            "searches",
            IntStream.range(0, 25)
                .mapToObj(
                    n ->
                        Map.of(
                            "recruiterId",
                            recruiterId,
                            "externalId",
                            "s" + n,
                            "name",
                            "Long",
                            "search",
                            search))
                .toList()));
  }

  private static String side(char first) {
    return Stream.of(first, (char) (first + 1))
        .map(
            phrase ->
                IntStream.range(0, 120)
                    .mapToObj(n -> "%c%d%s".formatted(phrase, n, "ж".repeat(10)))
                    .collect(Collectors.joining(" ", "\"", "\"")))
        .collect(Collectors.joining(" OR ", "(", ")"));
  }
}
