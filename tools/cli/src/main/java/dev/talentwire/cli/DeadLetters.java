package dev.talentwire.cli;

import static dev.talentwire.cli.TerminalText.count;
import static dev.talentwire.cli.TerminalText.text;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The messages that a function gave up on. */
@Command(name = "dead-letters", description = "List, replay and discard dead letters.")
final class DeadLetters {
  private static final String ONE_FUNCTION = "Only this function's, such as store-event.";
  private static final int REPLAYED_IN_A_STEP = 1000;

  @Command(name = "list", description = "Show dead letters, and leave them in place.")
  void list(
      @Option(names = "--function", paramLabel = "NAME", description = ONE_FUNCTION)
          Optional<String> function,
      @Option(
              names = "--limit",
              paramLabel = "N",
              defaultValue = "100",
              description = "At most this many, up to 100 (100).")
          int limit,
      @Mixin Target target,
      @Mixin Output output) {
    String filter = function.map(name -> "&function=" + Api.escaped(name)).orElse("");
    JsonObject listed = target.admin().get("/dead-letters?limit=" + limit + filter).ok();
    JsonArray letters = listed.getAsJsonArray("deadLetters");
    for (JsonElement letter : letters) {
      output.say(
          "%s  %s  %s  %s  %.80s",
          text(letter, "publishTime"),
          text(letter, "function"),
          text(letter, "messageId"),
          text(letter, "topic"),
          text(letter, "data"));
    }
    output.say(
        "%s%s.",
        count(letters.size(), "dead letter"),
        letters.size() == limit ? ", and there may be more" : "");
    output.data(listed);
  }

  @Command(name = "replay", description = "Publish dead letters again, until none is left.")
  void replay(
      @Option(names = "--function", paramLabel = "NAME", description = ONE_FUNCTION)
          Optional<String> function,
      @Option(
              names = "--limit",
              paramLabel = "N",
              defaultValue = "1000000",
              description = "Stop after this many (1000000).")
          int limit,
      @Mixin Target target,
      @Mixin Output output) {
    if (limit < 1) {
      throw Failure.ofInput("--limit must be at least 1.");
    }
    Api admin = target.admin();
    var step = new HashMap<String, Object>();
    function.ifPresent(name -> step.put("function", name));
    int total = 0;
    while (total < limit) {
      step.put("limit", Math.min(REPLAYED_IN_A_STEP, limit - total));
      JsonObject answer =
          Api.patiently(() -> admin.post("/dead-letters/replay", step), output).ok();
      int replayed = answer.get("replayed").getAsInt();
      if (replayed == 0) {
        break;
      }
      total += replayed;
      output.bar(total + " replayed so far");
    }
    output.say("%s replayed.", count(total, "dead letter"));
    output.data(Map.of("replayed", total));
  }

  @Command(name = "discard", description = "Delete dead letters for good.")
  int discard(
      @Parameters(paramLabel = "FUNCTION", description = "Whose they are.") String function,
      @Parameters(paramLabel = "MESSAGE", arity = "1..*", description = "Their ids, as listed.")
          Set<String> ids,
      @Mixin Target target,
      @Mixin Output output) {
    JsonObject answer =
        target
            .admin()
            .post("/dead-letters/discard", Map.of("function", function, "messageIds", ids))
            .ok();
    int discarded = answer.get("discarded").getAsInt();
    output.say("%d of %s discarded.", discarded, count(ids.size(), "dead letter"));
    output.data(answer);
    return (discarded < ids.size() ? Exit.IN_PART : Exit.DONE).code;
  }
}
