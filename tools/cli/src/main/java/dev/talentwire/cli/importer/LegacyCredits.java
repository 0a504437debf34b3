package dev.talentwire.cli.importer;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.talentwire.cli.Api;
import dev.talentwire.cli.importer.LegacyReport.Outcome;
import dev.talentwire.runtime.Problem;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The balance in a row of accounts.csv, and when it ends. */
record LegacyCredits(int credits, Optional<Instant> expiresAt) {
  /** What became of a balance, with a note for all that differs from the file. */
  record Moved(Outcome outcome, List<String> notes) {}

  static LegacyCredits read(Sheet.Row row, LegacyExpiry expiry) {
    try {
      return new LegacyCredits(number(row), expiry.of(row).filter(LegacyExpiry.NEVER::isAfter));
    } catch (Problem wrong) {
      throw new Problem(
          400, wrong.detail() + " The account is in, and its credits move once this is mended.");
    }
  }

  Moved moveTo(String accountId, LegacyMove move) {
    if (expiresAt.filter(Instant.now()::isAfter).isPresent()) {
      return new Moved(Outcome.CHANGED, List.of("Its credits have expired, so none move."));
    }
    if (accountId.equals(LegacyMove.NOT_YET)) {
      return new Moved(Outcome.IMPORTED, List.of());
    }
    var body =
        new HashMap<String, Object>(
            Map.of("accountId", accountId, "credits", credits, "dryRun", move.dryRun()));
    expiresAt.ifPresent(end -> body.put("expiresAt", end));
    Api.Answer answer = move.post("/credits/imports/balance", body);
    Problem.require(answer.status() != 400, answer.detail());
    JsonObject moved = answer.ok();
    if (moved.get("new").getAsBoolean()) {
      return new Moved(Outcome.IMPORTED, List.of());
    }
    List<String> notes = differences(moved);
    return new Moved(notes.isEmpty() ? Outcome.KNOWN : Outcome.LEFT, notes);
  }

  private List<String> differences(JsonObject moved) {
    var notes = new ArrayList<String>();
    if (moved.get("credits").getAsInt() != credits) {
      notes.add(
          "The balance was %s when it moved, and is %d in this file. Nothing more was granted."
              .formatted(moved.get("credits"), credits));
    }
    Optional<Instant> end =
        Optional.of(moved.get("expiresAt"))
            .filter(JsonElement::isJsonPrimitive)
            .map(time -> Instant.parse(time.getAsString()));
    if (!end.equals(expiresAt)) {
      notes.add(
          "The credits moved with %s, and have %s in this file. To change that, void their pack and grant another."
              .formatted(inWords(end), inWords(expiresAt)));
    }
    return notes;
  }

  private static String inWords(Optional<Instant> end) {
    return end.map(time -> "the expiry " + time).orElse("no expiry");
  }

  /** Where commas separate cells, they also group digits. Where semicolons do, points do. */
  private static int number(Sheet.Row row) {
    String written = row.get("credits");
    String groups =
        "[\\p{Z}'’" + Map.of(',', ",", ';', ".").getOrDefault(row.sheet().delimiter(), "") + "]";
    Matcher number =
        Pattern.compile("\\+?(\\d{1,9}|[1-9]\\d{0,2}(" + groups + "\\d{3}){1,2})([.,]0{1,2})?")
            .matcher(written);
    Problem.require(
        number.matches(), "credits “" + written + "” is not plainly a whole number from 0 up.");
    return Integer.parseInt(number.group(1).replaceAll("\\D", ""));
  }
}
