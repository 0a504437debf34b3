package dev.talentwire.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dev.talentwire.runtime.Json;
import dev.talentwire.stack.CaughtMail;
import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;
import java.net.URI;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Steps about saved searches, alert runs and their mails. */
public final class AlertSteps {
  private static final Pattern CANDIDATE_LINK = Pattern.compile("#/candidates/([\\w-]+)");

  private final Story story;
  private final Set<CaughtMail> read = new HashSet<>();
  private LocalDate date;
  private CaughtMail mail;

  public AlertSteps(Story story) {
    this.story = story;
    nextDay();
  }

  @Given("{caller} has a(n) {word} alert for {string}")
  public void save(String recruiter, String slot, String query) {
    saveNamed(recruiter, slot, query, "My search");
  }

  @Given("{caller} has a(n) {word} alert for {string} named {string}")
  public void saveNamed(String recruiter, String slot, String query, String name) {
    saveAlert(recruiter, name.replace("\\n", "\n"), query, Map.of("slot", slot));
  }

  @Given("{caller} has a morning alert for {string} that is never widened")
  public void saveStrict(String recruiter, String query) {
    saveAlert(recruiter, "My search", query, Map.of("slot", "morning", "widen", false));
  }

  @Given("{caller} has a morning alert for {string} on tomorrow's weekday only")
  public void saveForTomorrow(String recruiter, String query) {
    String day = date.plusDays(1).getDayOfWeek().name().substring(0, 3);
    saveAlert(recruiter, "My search", query, Map.of("slot", "morning", "days", List.of(day)));
  }

  @When("a day passes")
  public void nextDay() {
    date = story.deployment.unusedPastDate();
    story.name("today", date.toString());
  }

  /** Leaves the finished run's status as the last answer. */
  @When("the {word} run takes place")
  @When("the {word} run is started again")
  public void run(String slot) {
    Call start = Call.post("/alerts/runs", Map.of("slot", slot, "date", date));
    story.name("run", story.send(Story.ADMIN, start).expect(202).text("id"));
    Story.soon(
        () ->
            assertThat(story.send(Story.ADMIN, Call.get("/alerts/runs/{run}")).text("state"))
                .isEqualTo("done"));
  }

  @When("the scheduler fires the {word} run twice")
  public void fireTwice(String slot) {
    LocalDate today = LocalDate.now(ZoneOffset.UTC);
    story.deployment.fire(slot);
    story.deployment.fire(slot);
    // The second firing changes nothing, so only the log shows that it has been dealt with.
    Story.soon(
        () ->
            assertThat(story.deployment.logs().entries("trigger-alerts"))
                .filteredOn(line -> line.get("message").getAsString().equals("run triggered"))
                .filteredOn(
                    line -> !LocalDate.parse(line.get("date").getAsString()).isBefore(today))
                .hasSize(2));
  }

  @Then("{caller} gets no mail")
  public void noMail(String recruiter) {
    assertThat(unread(recruiter)).isEmpty();
  }

  @Then("{caller} gets one mail, which lists {people}")
  public void oneMail(String recruiter, List<String> people) {
    Story.soon(() -> assertThat(unread(recruiter)).isNotEmpty());
    List<CaughtMail> mails = unread(recruiter);
    assertThat(mails).hasSize(1);
    read.addAll(mails);
    mail = mails.get(0);
    for (String part : List.of(mail.text(), mail.html())) {
      assertThat(CANDIDATE_LINK.matcher(part).results().map(link -> link.group(1)).distinct())
          .as("the candidates in %s", part)
          .containsExactlyInAnyOrderElementsOf(people.stream().map(story.candidates::get).toList());
    }
  }

  @Then("{caller} soon gets a notice that says {string}")
  public void notice(String recruiter, String text) {
    String expected = story.filled(text);
    Story.soon(
        () ->
            mail =
                assertThat(mailsTo(recruiter))
                    .filteredOn(caught -> caught.text().contains(expected))
                    .singleElement()
                    .actual());
  }

  @When("{caller} saves the first variant of the last delivery")
  public void saveVariant(String recruiter) {
    JsonObject delivery =
        Json.parse(story.last().body())
            .getAsJsonObject()
            .getAsJsonArray("deliveries")
            .get(0)
            .getAsJsonObject();
    JsonObject variant = delivery.getAsJsonArray("variants").get(0).getAsJsonObject();
    variant.remove("candidateIds");
    story.send(recruiter, Call.post("/searches", variant)).expect(201);
  }

  @Then("the mail's link to the whole list names the delivery \\{{word}}")
  public void nameDelivery(String name) {
    story.name(name, found("#/searches/[\\w-]+/(\\d+)"));
  }

  @Then("the mail's {word} secret is called \\{{word}}")
  public void nameSecret(String kind, String name) {
    story.name(name, found("/" + kind + "/(\\w+)"));
  }

  private String found(String pattern) {
    return Pattern.compile(pattern)
        .matcher(mail.text())
        .results()
        .findFirst()
        .orElseThrow()
        .group(1);
  }

  @Then("the mail says {string}")
  public void mailSays(String text) {
    assertThat(List.of(mail.text(), mail.html()))
        .allSatisfy(part -> assertThat(part).contains(text));
  }

  @Then("the mail does not say who {word} is")
  public void mailIsAnonymous(String name) {
    CandidateSteps.assertAnonymous(mail.subject() + " " + mail.text() + " " + mail.html(), name);
  }

  @Then("the mail shows {string} as text, and has no {word} header")
  public void mailEscapes(String markup, String header) {
    assertThat(mail.subject()).contains(markup);
    assertThat(mail.html())
        .doesNotContain(markup)
        .contains(markup.replace("<", "&lt;").replace(">", "&gt;"));
    assertThat(mail.headers()).doesNotContainKey(header);
  }

  @When("a mail scanner opens the unsubscribe link")
  public void openUnsubscribe() {
    story.send(Story.STRANGER, Call.get(unsubscribePath()));
  }

  @Then("a candidate soon gets a mail that says {string}")
  public void candidatesMail(String text) {
    String expected = story.filled(text);
    Story.soon(
        () ->
            mail =
                assertThat(story.deployment.mails())
                    .filteredOn(caught -> caught.text().contains(expected))
                    .singleElement()
                    .actual());
  }

  @When("the mail program's unsubscribe button is pressed")
  public void unsubscribe() {
    String oneClick = mail.header("List-Unsubscribe-Post");
    assertThat(oneClick).isEqualTo("List-Unsubscribe=One-Click");
    story.send(Story.STRANGER, new Call("POST", unsubscribePath(), oneClick));
  }

  private String unsubscribePath() {
    String link = mail.header("List-Unsubscribe").strip().replaceAll("^<|>$", "");
    assertThat(link).startsWith(story.deployment.url().toString());
    return URI.create(link).getRawPath();
  }

  private void saveAlert(String recruiter, String name, String query, Map<String, ?> alert) {
    Call save = Call.post("/searches", Map.of("name", name, "query", query, "alert", alert));
    story.name(recruiter + ".search", story.send(recruiter, save).expect(201).text("id"));
  }

  private List<CaughtMail> unread(String recruiter) {
    return mailsTo(recruiter).stream()
        .filter(
            caught -> !read.contains(caught) && caught.header("Message-ID").startsWith("<alert."))
        .toList();
  }

  private List<CaughtMail> mailsTo(String recruiter) {
    String address = story.filled("{" + recruiter + ".email}");
    return story.deployment.mails().stream()
        .filter(caught -> caught.to().contains(address))
        .toList();
  }
}
