package dev.talentwire.cli.demo;

import static dev.talentwire.cli.TerminalText.count;
import static dev.talentwire.cli.TerminalText.text;

import com.google.gson.JsonObject;
import dev.talentwire.cli.Api;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The demo's masked résumé, its 402, and the debit that unlocks it. */
record CreditStory(Narrator story, Api admin, SampleEmployer employer) {
  private static final int CREDITS = 5;
  private static final Pattern TOO_LONG = Pattern.compile("(?s)^(.{160}\\S*)\\s.+");

  void tell(String candidateId) {
    story.chapter("A résumé stays masked until the account pays");
    JsonObject masked = show(candidateId);
    story.expect(!masked.get("unlocked").getAsBoolean(), "an unpaid résumé is locked");

    Api.Answer refused = debit("view-1", candidateId);
    story.expect(refused.status() == 402, "a debit with no credits gets 402");
    story.say("");
    story.say(
        "A debit gets %d, %s. %s",
        refused.status(), text(refused.json(), "error"), refused.detail());
    long granted = employer.grant(admin, CREDITS);
    story.say("The admin grants a pack, and the balance is %d.", granted);
    long cost = debit("view-1", candidateId).ok().get("cost").getAsLong();
    long left = balance();
    story.expect(cost > 0 && left == granted - cost, "the debit takes its cost from the balance");
    story.say("The same debit now costs %s, and leaves %d.", count(cost, "credit"), left);
    story.say("");

    JsonObject whole = show(candidateId);
    story.expect(whole.get("unlocked").getAsBoolean(), "a paid résumé is unlocked");
    for (String field : List.of("name", "email", "phone")) {
      String value = text(whole, "resume", "basics", field);
      story.expect(
          value.equals("-") || !value.equals(text(masked, "resume", "basics", field)),
          "the " + field + " is masked until paid for");
    }
    String email = text(whole, "resume", "basics", "email");
    story.expect(
        !email.contains("@") || !masked.toString().contains(email),
        "the email is masked in free text too");
    long again = debit("view-2", candidateId).ok().get("cost").getAsLong();
    story.expect(again == 0 && balance() == left, "a résumé is paid for once");
    story.say("");
    story.say("Viewing it again costs %s.", count(again, "credit"));
  }

  private JsonObject show(String candidateId) {
    JsonObject candidate = employer.recruiter().get("/candidates/" + candidateId).ok();
    story.say("%-9s %s", "unlocked", text(candidate, "unlocked"));
    for (String field : List.of("label", "name", "email", "summary")) {
      String value = text(candidate, "resume", "basics", field);
      story.say("%-9s %s", field, TOO_LONG.matcher(value).replaceFirst("$1 ..."));
    }
    return candidate;
  }

  private Api.Answer debit(String correlationId, String candidateId) {
    Map<String, String> view = Map.of("action", "resume_view", "candidateId", candidateId);
    return employer
        .recruiter()
        .post("/credits/debit", Map.of("correlationId", correlationId, "actions", List.of(view)));
  }

  private long balance() {
    return employer.recruiter().get("/credits/balance").ok().get("balance").getAsLong();
  }
}
