package dev.talentwire.cli.demo;

import static dev.talentwire.cli.TerminalText.count;
import static dev.talentwire.cli.TerminalText.text;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dev.talentwire.cli.Api;
import dev.talentwire.cli.Failure;
import dev.talentwire.cli.TerminalText;
import dev.talentwire.stack.CaughtMail;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The demo's saved searches and runs. Each mail is held against a search for the same query. */
final class AlertStory {
  private static final int SHOWN_IN_A_MAIL = 20;
  private static final int SHOWN_OF_A_VARIANT = 4;

  /** Asked for beside the user's query, so that their résumés have an alert to widen too. */
  private static final String RARE_SKILL = "\"lighthouse keeping\"";

  private final Narrator story;
  private final Api admin;
  private final SampleEmployer employer;
  private final Supplier<List<CaughtMail>> mails;
  private final List<JsonObject> searches = new ArrayList<>();
  private final LocalDate firstDay = LocalDate.now(ZoneOffset.UTC).minusDays(3);
  private Map<String, String> fileByCandidate = Map.of();
  private String firstRunId = "";

  AlertStory(Narrator story, Api admin, SampleEmployer employer, Supplier<List<CaughtMail>> mails) {
    this.story = story;
    this.admin = admin;
    this.employer = employer;
    this.mails = mails;
  }

  void saveSearches(Optional<String> ownQuery) {
    story.chapter("A recruiter at " + employer.name() + " saves searches with morning alerts");
    if (ownQuery.isPresent()) {
      save("Your search", ownQuery.get());
      save("Too narrow", "(" + ownQuery.get() + ") AND " + RARE_SKILL);
    } else {
      save("Data engineers", SampleResumes.MATCHING_QUERY);
      save("Specialist nurses", SampleResumes.NEAR_MISS_QUERY);
    }
  }

  /** Shows what each search was mailed, and gives the first candidate who was. */
  String runTheMorning(Map<String, String> files) {
    fileByCandidate = files;
    story.chapter("The morning run mails what is new");
    firstRunId = start(firstDay);
    JsonObject run = finish(firstRunId, firstDay);
    story.expect(
        mails.get().size() == run.get("sent").getAsInt() + run.get("widened").getAsInt(),
        "the run's count of mails is the number that arrived");
    var mailed = new ArrayList<String>();
    searches.forEach(search -> mailed.addAll(show(search)));
    if (mailed.isEmpty()) {
      throw new Failure(
          "\nNo résumé matches the query, even when it is widened. No alert was mailed, so the"
              + " story ends here.");
    }
    return mailed.get(0);
  }

  void runAgain() {
    story.chapter("Running again mails nobody twice");
    int before = mails.get().size();
    story.expect(start(firstDay).equals(firstRunId), "a date and slot have one run");
    story.say("Asking for %s again gives the same run, %s.", firstDay, firstRunId);
    LocalDate nextDay = firstDay.plusDays(1);
    finish(start(nextDay), nextDay);
    int after = mails.get().size();
    story.expect(after == before, "no more mail is sent");
    story.say("The inbox still holds %s.", count(after, "mail"));
  }

  private void save(String name, String query) {
    Api.Answer answer = employer.saveSearch(name, query);
    if (answer.status() == 400) {
      story.say("%s", query);
      if (answer.json().has("position")) {
        story.say("%s^", " ".repeat(answer.json().get("position").getAsInt()));
      }
      throw Failure.ofInput("The search was refused. " + TerminalText.printable(answer.detail()));
    }
    JsonObject saved = employer.recruiter().get("/searches/" + text(answer.ok(), "id")).ok();
    searches.add(saved);
    story.say("%-18s %s", text(saved, "name"), text(saved, "query"));
  }

  private String start(LocalDate day) {
    return text(admin.post("/alerts/runs", Map.of("slot", "morning", "date", day)).ok(), "id");
  }

  private JsonObject finish(String runId, LocalDate day) {
    JsonObject run =
        story.eventually(
            () -> admin.get("/alerts/runs/" + runId).ok(),
            read -> text(read, "state").equals("done"),
            "the run ends");
    story.say(
        "The run of %s is done: %s.",
        day,
        Stream.of("due", "sent", "widened", "empty", "failed")
            .map(outcome -> text(run, outcome) + " " + outcome)
            .collect(Collectors.joining(", ")));
    story.expect(run.get("due").getAsInt() == searches.size(), "every saved search is due");
    story.expect(run.get("failed").getAsInt() == 0, "no delivery fails");
    return run;
  }

  private List<String> show(JsonObject search) {
    String name = text(search, "name");
    JsonArray deliveries =
        employer
            .recruiter()
            .get("/searches/" + text(search, "id") + "/deliveries")
            .ok()
            .getAsJsonArray("deliveries");
    story.expect(deliveries.size() == 1, "each search has one delivery");
    JsonObject delivery = deliveries.get(0).getAsJsonObject();
    Map<String, JsonObject> matches = hits(text(search, "query"));
    String outcome = text(delivery, "outcome");
    story.expect(outcome.equals("sent") != matches.isEmpty(), "exactly what matches is sent");
    story.say("");
    if (outcome.equals("empty")) {
      story.say("%s: no résumé matches, even when widened, so no mail was sent.", name);
      return List.of();
    }

    List<CaughtMail> own =
        mails.get().stream().filter(mail -> mail.subject().contains(name)).toList();
    story.expect(own.size() == 1, "one mail names the search " + name);
    CaughtMail mail = own.get(0);
    story.say("To:      %s", mail.to());
    story.say("Subject: %s", mail.subject());
    if (outcome.equals("sent")) {
      List<String> listed = list(mail, delivery, matches, SHOWN_IN_A_MAIL);
      story.expect(
          listed.size() == Math.min(matches.size(), SHOWN_IN_A_MAIL),
          "the mail lists every match that fits");
      if (matches.size() > listed.size()) {
        story.say("  These are the best %d of %d matches.", listed.size(), matches.size());
      }
      return listed;
    }
    var listed = new ArrayList<String>();
    story.say("No résumé matches as it stands, so the search was widened.");
    for (JsonElement variant : delivery.getAsJsonArray("variants")) {
      story.say("%s: %s", text(variant, "relaxed"), text(variant, "query"));
      Map<String, JsonObject> near = hits(text(variant, "query"));
      int shown = fileByCandidate.isEmpty() ? SHOWN_OF_A_VARIANT : SHOWN_IN_A_MAIL;
      listed.addAll(list(mail, variant.getAsJsonObject(), near, shown));
    }
    story.expect(!listed.isEmpty(), "a widened alert lists a candidate");
    return listed;
  }

  /** Prints, in the mail's order, those of the delivery's candidates whom the mail links to. */
  private List<String> list(
      CaughtMail mail, JsonObject delivered, Map<String, JsonObject> matches, int atMost) {
    List<String> listed =
        delivered.getAsJsonArray("candidateIds").asList().stream()
            .map(JsonElement::getAsString)
            .filter(mail.text()::contains)
            .sorted(Comparator.comparingInt(mail.text()::indexOf))
            .toList();
    story.expect(matches.keySet().containsAll(listed), "every mailed candidate matches the query");
    for (String id : listed.subList(0, Math.min(listed.size(), atMost))) {
      JsonObject hit = Objects.requireNonNull(matches.get(id));
      story.say(
          "  - %s (%s)",
          text(hit, "headline"), fileByCandidate.getOrDefault(id, text(hit, "location")));
    }
    if (listed.size() > atMost) {
      story.say("    and %d more", listed.size() - atMost);
    }
    return listed;
  }

  /** Every candidate that a search for the query finds now, by id. */
  private Map<String, JsonObject> hits(String query) {
    var byId = new HashMap<String, JsonObject>();
    var request = new HashMap<String, Object>(Map.of("query", query, "limit", 100));
    JsonElement cursor;
    do {
      JsonObject page = employer.recruiter().post("/candidates/search", request).ok();
      page.getAsJsonArray("hits").forEach(hit -> byId.put(text(hit, "id"), hit.getAsJsonObject()));
      cursor = page.get("nextCursor");
      request.put("cursor", cursor);
    } while (cursor instanceof JsonPrimitive);
    return byId;
  }
}
