package dev.talentwire.cli.demo;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.talentwire.cli.Api;
import dev.talentwire.cli.TerminalText;
import dev.talentwire.stack.CaughtMail;
import dev.talentwire.stack.FeedServer;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * The demo's job alert: a feed is crawled, and a candidate who has confirmed hears of what is open.
 */
record JobStory(Narrator story, Api admin, Api board, Supplier<List<CaughtMail>> mails) {
  private static final String CANDIDATE = "casey@example.com";

  void tell() {
    story.chapter("A candidate gets new jobs from an employer's feed");
    for (String query : List.of("cook OR chef", "pastry")) {
      board
          .post(
              "/jobs/subscriptions",
              Map.of(
                  "email",
                  CANDIDATE,
                  "query",
                  query,
                  "filters",
                  Map.of("countries", List.of("FR")),
                  "alert",
                  Map.of("slot", "afternoon")))
          .ok();
      story.say("%s subscribes to %s, in France.", CANDIDATE, query);
    }
    for (CaughtMail mail :
        story.eventually(
            () -> inbox("Confirm"),
            found -> found.size() == 2,
            "each subscription asks to be confirmed")) {
      board.post(mail.text().replaceFirst("(?s).*(/jobs/confirm/\\w+).*", "$1"), Map.of());
    }
    story.say("Each is confirmed from the link in its mail.");
    try (var feed = new FeedServer()) {
      Map.of(
              "Pastry chef",
              "Lyon",
              "Line cook",
              "Paris, France",
              "Head chef",
              "Nice",
              "Sous chef",
              "London, UK",
              "Accountant",
              "Lyon")
          .forEach((title, place) -> feed.post(title, place, Map.of()));
      admin.post("/jobs/feeds", feed.feed("Sample Kitchens")).ok();
      crawl();
      feed.withdraw("Head chef");
      story.say("The job of head chef is filled, and leaves the feed.");
      crawl();
    }
    finish(
        "/alerts/runs",
        Map.of("slot", "afternoon", "date", LocalDate.now(ZoneOffset.UTC).minusDays(1)));
    List<CaughtMail> alerts = inbox("new job");
    story.expect(alerts.size() == 1, "two subscriptions give one mail");
    List<String> listed =
        alerts
            .get(0)
            .text()
            .lines()
            .filter(line -> line.startsWith("* "))
            .map(line -> line.substring(2))
            .sorted()
            .toList();
    story.say("");
    story.say("To:      %s", alerts.get(0).to());
    story.say("Subject: %s", alerts.get(0).subject());
    listed.forEach(title -> story.say("  - %s", title));
    story.expect(
        listed.equals(List.of("Line cook", "Pastry chef")), "the mail lists each open match once");
  }

  private void crawl() {
    JsonElement task = finish("/jobs/crawls", Map.of()).getAsJsonArray("tasks").get(0);
    story.say(
        "The crawl is %s: %s found, %s added, %s closed.",
        TerminalText.text(task, "status"),
        TerminalText.text(task, "counts", "found"),
        TerminalText.text(task, "counts", "added"),
        TerminalText.text(task, "counts", "closed"));
  }

  private JsonObject finish(String route, Object body) {
    String started = route + "/" + TerminalText.text(admin.post(route, body).ok(), "id");
    return story.eventually(
        () -> admin.get(started).ok(),
        read -> TerminalText.text(read, "state").equals("done"),
        started + " ends");
  }

  private List<CaughtMail> inbox(String subject) {
    return mails.get().stream()
        .filter(mail -> mail.to().equals(CANDIDATE) && mail.subject().contains(subject))
        .toList();
  }
}
