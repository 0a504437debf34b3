package dev.talentwire.cli;

import static dev.talentwire.cli.TerminalText.text;

import com.google.gson.JsonObject;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Alert runs. */
@Command(name = "runs", description = "Start an alert run, and follow it to its end.")
final class Runs {
  private static final Duration PAUSE = Duration.ofSeconds(1);

  /** How long to follow a run. */
  static final class Wait {
    @Option(names = "--wait", paramLabel = "SECONDS", description = "Follow it this long (3600).")
    int seconds = 3600;
  }

  @Command(name = "start", description = "Start the one run of a date and slot, and follow it.")
  int start(
      @Parameters(paramLabel = "SLOT", description = "morning or afternoon.") String slot,
      @Option(names = "--date", paramLabel = "DATE", description = "Such as 2030-01-31 (today).")
          Optional<String> date,
      @Mixin Wait wait,
      @Mixin Target target,
      @Mixin Output output) {
    Api admin = target.admin();
    var run = new HashMap<>(Map.of("slot", slot));
    date.ifPresent(given -> run.put("date", given));
    String id = text(Api.patiently(() -> admin.post("/alerts/runs", run), output).ok(), "id");
    output.notice("Following run " + id + ". It goes on if you stop this command.");
    return follow(UUID.fromString(id), wait, target, output);
  }

  @Command(name = "retry", description = "Send what failed in a run again, and follow it.")
  int retry(
      @Parameters(paramLabel = "RUN", description = "The run's id.") UUID id,
      @Mixin Wait wait,
      @Mixin Target target,
      @Mixin Output output) {
    Api admin = target.admin();
    Api.patiently(() -> admin.post("/alerts/runs/" + id + "/retry", Map.of()), output).ok();
    return follow(id, wait, target, output);
  }

  @Command(name = "follow", description = "Follow a run that has started.")
  int follow(
      @Parameters(paramLabel = "RUN", description = "The run's id.") UUID id,
      @Mixin Wait wait,
      @Mixin Target target,
      @Mixin Output output) {
    Api admin = target.admin();
    long began = System.nanoTime();
    String shown = "";
    while (true) {
      JsonObject run = Api.patiently(() -> admin.get("/alerts/runs/" + id), output).ok();
      boolean done = text(run, "state").equals("done");
      String counts = counts(run);
      if (done || Duration.ofNanos(System.nanoTime() - began).toSeconds() >= wait.seconds) {
        output.say(
            "The %s run of %s is %s: %s.",
            text(run, "slot"), text(run, "date"), text(run, "state"), counts);
        run.getAsJsonArray("failures")
            .forEach(
                failure ->
                    output.say("  %s failed: %s", text(failure, "count"), text(failure, "reason")));
        output.data(run);
        Exit whenDone =
            run.get("failed").getAsInt() == 0 && !hasJobs(run, "failed") ? Exit.DONE : Exit.IN_PART;
        return (done ? whenDone : Exit.TRY_AGAIN).code;
      }
      if (!counts.equals(shown)) {
        output.bar(counts);
        shown = counts;
      }
      LockSupport.parkNanos(PAUSE.toNanos());
    }
  }

  private static boolean hasJobs(JsonObject run, String outcome) {
    return text(run, "jobs", outcome).matches("[1-9]\\d*");
  }

  private static String counts(JsonObject run) {
    return Stream.of("due", "sent", "widened", "empty", "skipped", "failed")
            .map(outcome -> text(run, outcome) + " " + outcome)
            .collect(Collectors.joining(", "))
        + (!hasJobs(run, "due")
            ? ""
            : Stream.of("due", "sent", "empty", "skipped", "failed")
                .map(outcome -> text(run, "jobs", outcome) + " " + outcome)
                .collect(Collectors.joining(", ", "; job alerts: ", "")));
  }
}
