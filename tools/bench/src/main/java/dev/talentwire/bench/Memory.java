package dev.talentwire.bench;

import dev.talentwire.runtime.Json;
import dev.talentwire.stack.FeedServer;
import dev.talentwire.stack.Patience;
import dev.talentwire.stack.StackFailure;
import dev.talentwire.stack.Wiring;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Each function's peak memory, after as many of the largest allowed requests at once as it admits.
 * It fails if one dies, or passes the limit.
 */
record Memory(Lab lab) {
  private static final int MAX_MEGABYTES = 250;

  List<Figure> run() {
    Map<String, Long> before = pids();
    pressTheRoutes();
    new LargestEvents(lab).run();
    new LargestCredits(lab).run();
    new LargestFeeds(lab).run();
    runJobs();
    runAlerts();
    pressTheAdminsRoutes();
    lab.execute(
        "WITH gone AS (DELETE FROM resumes WHERE external_id::int < 0 RETURNING candidate_id) DELETE FROM candidates WHERE id IN (SELECT candidate_id FROM gone)");
    Map<String, Long> after = pids();
    List<String> died =
        before.keySet().stream()
            .filter(name -> !Objects.equals(before.get(name), after.get(name)))
            .toList();
    if (!died.isEmpty()) {
      throw new StackFailure("These functions died: " + died + ".");
    }
    List<Figure> peaks = before.keySet().stream().map(this::peak).toList();
    if (peaks.stream().anyMatch(peak -> peak.ours().get(0) > MAX_MEGABYTES)) {
      throw new StackFailure("A function passed " + MAX_MEGABYTES + " MB.\n" + Report.table(peaks));
    }
    return peaks;
  }

  private Figure peak(String function) {
    double megabytes = Lab.peakMegabytes(lab.stack.function(function).handle());
    return new Figure("Peak memory: " + function, "MB", List.of(megabytes), List.of(), 0);
  }

  private void pressTheRoutes() {
    String token = new Debiting(lab).buyer().recruiter().credential();
    String board = lab.board.credential();
    String admin = lab.admin.credential();
    press("track-event", "/track/job", board, 201, 40, Tracking::event);
    press("ingest-resume", "/resumes/batch?alert=false", board, 200, 2, Memory::largestResumes);
    String longQuery =
        IntStream.range(0, 200)
            .mapToObj(n -> Corpus.query(10 * n))
            .collect(Collectors.joining(" OR "));
    Map<String, Object> near = Map.of("near", Map.of("city", "Grenoble"));
    press(
        "search-resumes",
        "/candidates/search",
        token,
        200,
        10,
        i ->
            Json.write(
                Map.of(
                    "query", i == 0 ? longQuery : Corpus.query(i), "filters", near, "limit", 100)));
    press(
        "manage-searches",
        "/searches",
        token,
        201,
        3,
        i -> Json.write(Map.of("name", "Long", "query", longQuery, "filters", near)));
    press(
        "manage-accounts",
        "/accounts",
        admin,
        201,
        5,
        i ->
            Json.write(
                Map.of(
                    "name",
                    "Many",
                    "domains",
                    IntStream.range(0, 100).mapToObj(n -> n + "x.example").toList())));
    press(
        "serve-graphql",
        "/graphql",
        token,
        200,
        3,
        i ->
            Json.write(
                Map.of(
                    "query",
                    "{ me { name } savedSearches(limit: 5) { searches { understoodAs } } credits { balance } }")));
    lab.admin.get("/console/vue.js");
  }

  /** The most values that a body may hold by default, which these routes then refuse. */
  private void pressTheAdminsRoutes() {
    String body = "{\"工\":[" + "{},".repeat(1_998) + "\"" + "x".repeat(59_000) + "\"]}";
    new Crowd(lab, "debit-credits", lab.admin.credential())
        .post("/credits/grants", 400, 3, n -> body);
    var admins = new Crowd(lab, "manage-alerts", lab.admin.credential());
    admins.post("/alerts/runs", 400, 3, n -> body);
    admins.get("/alerts/runs?limit=100", 1);
    admins.get("/alerts/suppressions?limit=100" + "&a=".repeat(1_999), 1);
  }

  /** Four feeds at once, each of nearly as many postings and bytes as are allowed. */
  private void runJobs() {
    var jobs = new JobAlerting(lab);
    try (var feed = new FeedServer()) {
      jobs.crawl(feed, 18_000, 4);
    }
    press(
        "manage-jobs",
        "/jobs/search",
        lab.board.credential(),
        200,
        10,
        i ->
            Json.write(
                Map.of(
                    "query",
                    Corpus.query(i),
                    "filters",
                    Map.of("near", Map.of("city", "Lyon")),
                    "limit",
                    100)));
    jobs.subscribe(2000);
    jobs.finish("/alerts/runs", Map.of("slot", "morning", "date", "2026-01-08"));
    jobs.clear();
  }

  private void runAlerts() {
    var alerting = new Alerting(lab);
    alerting.prepare(2000, 1);
    lab.execute(
        "UPDATE searches SET widen = true; INSERT INTO notices (recipient, template, model) SELECT 'r@bench.example', 'low-balance', '{}' FROM generate_series(1, 500)");
    String run =
        lab.admin.post("/alerts/runs", Map.of("slot", "morning", "date", "2026-01-08")).text("id");
    lab.stack.fire("sweep");
    Patience.within(
        Duration.ofMinutes(10),
        () ->
            lab.admin.get("/alerts/runs/" + run).text("state").equals("done")
                && lab.number("SELECT count(*) AS n FROM notices") == 0);
  }

  private void press(
      String function,
      String target,
      String credential,
      int status,
      int rounds,
      IntFunction<String> bodies) {
    int connections = lab.stack.wiring().function(function).concurrency();
    Load.of(
        lab.url(function, target),
        credential,
        connections,
        status,
        Load.times(rounds * connections),
        bodies);
  }

  private Map<String, Long> pids() {
    return new TreeMap<>(
        lab.stack.wiring().functions().stream()
            .collect(
                Collectors.toMap(
                    Wiring.Wired::name, wired -> lab.stack.function(wired.name()).handle().pid())));
  }

  /** Ten of 1 MB each: some 50 pages of text and a picture. */
  private static String largestResumes(int batch) {
    return IntStream.range(1, 11)
        .mapToObj(
            n ->
                Json.write(
                    Map.of(
                        "externalId",
                        Integer.toString(-10 * batch - n),
                        "resume",
                        Map.of(
                            "basics",
                            Map.of(
                                "summary",
                                "é工 "
                                    + IntStream.range(0, 6000)
                                        .mapToObj(Corpus::query)
                                        .collect(Collectors.joining(" ")),
                                "image",
                                "data:image/png;base64," + "A".repeat(880_000))))))
        .collect(Collectors.joining("\n"));
  }
}
