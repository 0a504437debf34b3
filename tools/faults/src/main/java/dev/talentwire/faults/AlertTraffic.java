package dev.talentwire.faults;

import dev.talentwire.stack.CaughtMail;
import dev.talentwire.stack.Http;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Sends résumés and starts runs, and checks in the mail that each search heard of each match once.
 */
final class AlertTraffic {
  static final String EVERYONE = "artisan";

  private static final List<String> TRADES = List.of("baker", "welder", "nurse", "pilot");

  /** Enough that a page holds far more mails than one kill may repeat. */
  private static final int RECRUITERS = 36;

  private static final Pattern MORE = Pattern.compile("And \\d+ more");
  private static final Pattern LIST = Pattern.compile("#/searches/([-\\w]+)/(\\d+)");
  private static final Pattern CANDIDATE = Pattern.compile("#/candidates/([-\\w]{36})");

  private final Rig rig;
  private final Random random;
  private final List<String> candidates = new CopyOnWriteArrayList<>();
  private final Map<String, String> tradeById = new HashMap<>();
  private final Map<String, Http> recruiters = new HashMap<>();
  private final List<String> runs = new ArrayList<>();

  /** Every third search asks for a word that nobody has, so that only widening finds its people. */
  AlertTraffic(Rig rig, Random random) {
    this.rig = rig;
    this.random = random;
    for (int i = 0; i < RECRUITERS; i++) {
      saveSearch(i, "Mine", tradeOf(i) + (i % 3 == 0 ? " zzq" : ""));
    }
  }

  /** One more recruiter's search, which shares the others' pages and is checked like them. */
  PoisonedSearch saveSearchToPoison(Mishaps mishaps) {
    String id = saveSearch(RECRUITERS, PoisonedSearch.NAME, tradeOf(RECRUITERS));
    return new PoisonedSearch(
        rig, mishaps, Objects.requireNonNull(recruiters.get(address(RECRUITERS))), id);
  }

  /** Grows as résumés are accepted. */
  List<String> candidates() {
    return candidates;
  }

  int runs() {
    return runs.size();
  }

  /** One in five sends an earlier résumé again, edited, which must not be reported again. */
  void sendResume() {
    int number =
        !candidates.isEmpty() && random.nextInt(5) == 0
            ? random.nextInt(candidates.size())
            : candidates.size();
    String id =
        rig.board()
            .send(
                "PUT",
                "/resumes/r-" + number,
                Map.of(
                    "basics",
                    Map.of(
                        "name",
                        "Pat Fictional",
                        "email",
                        number + "@example.com",
                        "label",
                        EVERYONE + " " + tradeOf(number),
                        "summary",
                        "Draft " + random.nextInt(1000))))
            .text("candidateId");
    if (tradeById.put(id, tradeOf(number)) == null) {
      candidates.add(id);
    }
  }

  /** It does not wait for the run before, so that runs overlap. */
  void startRun() {
    runs.add(
        rig.admin()
            .post(
                "/alerts/runs",
                Map.of("slot", "morning", "date", LocalDate.of(2000, 1, 1).plusDays(runs.size())))
            .text("id"));
  }

  List<String> unfinishedRuns() {
    return rig.admin().all("/alerts/runs?limit=100", "runs").stream()
        .filter(run -> !run.get("state").getAsString().equals("done"))
        .map(run -> "Run " + run.get("id").getAsString() + " has not finished.")
        .toList();
  }

  List<String> check(Mishaps mishaps) {
    var findings = new ArrayList<>(unfinishedRuns());
    var repeated = new ArrayList<Instant>();
    var heard = new HashMap<String, List<String>>();
    Map<String, List<CaughtMail>> copiesById =
        rig.stack().mails().stream()
            .sorted(Comparator.comparing(AlertTraffic::arrival))
            .collect(Collectors.groupingBy(mail -> mail.header("Message-ID")));
    copiesById.forEach(
        (id, copies) -> {
          List<Instant> sentAgain =
              copies.subList(0, copies.size() - 1).stream().map(AlertTraffic::arrival).toList();
          repeated.addAll(sentAgain);
          if (!sentAgain.stream().allMatch(mishaps::excuses)) {
            findings.add("Mail " + id + " was repeated with no kill or lost answer before it.");
          }
          heard
              .computeIfAbsent(copies.get(0).to(), unused -> new ArrayList<>())
              .addAll(listed(copies.get(0)));
        });
    findings.addAll(mishaps.checkRepeatsPerKill(repeated));
    for (int i = 0; i < recruiters.size(); i++) {
      String trade = tradeOf(i);
      List<String> reported = heard.getOrDefault(address(i), List.of());
      Set<String> due =
          candidates.stream()
              .filter(id -> trade.equals(tradeById.get(id)))
              .collect(Collectors.toSet());
      if (!Set.copyOf(reported).equals(due)) {
        findings.add(
            "Search %d should have heard of %d candidates, and heard of %d."
                .formatted(i, due.size(), Set.copyOf(reported).size()));
      }
      if (Set.copyOf(reported).size() < reported.size()) {
        findings.add("Search " + i + " heard of a candidate in two different mails.");
      }
    }
    return findings;
  }

  private String saveSearch(int number, String name, String query) {
    Http recruiter = rig.admin().employer("firm" + number).recruiter();
    recruiters.put(address(number), recruiter);
    var alert = Map.of("slot", "morning");
    return recruiter
        .post("/searches", Map.of("externalId", "1", "name", name, "query", query, "alert", alert))
        .text("id");
  }

  /** Those whom the mail shows and, if it has more, those on the pages behind its link. */
  private Set<String> listed(CaughtMail mail) {
    Set<String> ids =
        CANDIDATE
            .matcher(mail.text())
            .results()
            .map(link -> link.group(1))
            .collect(Collectors.toCollection(HashSet::new));
    Matcher list = LIST.matcher(mail.text());
    if (MORE.matcher(mail.text()).find() && list.find()) {
      Objects.requireNonNull(recruiters.get(mail.to()))
          .all(
              "/searches/%s/deliveries/%s/candidates?limit=100"
                  .formatted(list.group(1), list.group(2)),
              "candidates")
          .forEach(card -> ids.add(card.get("id").getAsString()));
    }
    return ids;
  }

  private static Instant arrival(CaughtMail mail) {
    return Instant.ofEpochMilli(mail.file().toFile().lastModified());
  }

  private static String address(int recruiter) {
    return "robin@firm" + recruiter + ".example";
  }

  private static String tradeOf(int number) {
    return TRADES.get(number % TRADES.size());
  }
}
