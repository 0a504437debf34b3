package dev.talentwire.cli;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.talentwire.faults.Trial;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Runs the fault suite on a stack of its own. */
@Command(
    name = "faults",
    description = "Break a throwaway stack at random, and check its promises.")
final class Faults implements Callable<Integer> {
  private static final Duration PROMISED_REFUSAL = Duration.ofSeconds(5);
  private static final int MAX_FINDINGS_SHOWN = 30;

  @Option(
      names = "--count",
      paramLabel = "N",
      description = "How many faults; from 300, every kind is among them (1000).")
  int count = 1000;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Decides the faults and the requests (1).")
  long seed = 1;

  @Mixin Output output = new Output();

  @Override
  public Integer call() throws IOException {
    Path data = Files.createTempDirectory("talentwire-faults-");
    output.notice("Starting a stack in " + data + ", which is kept if a check fails.");
    var findings = new ArrayList<String>();
    try (var trial = new Trial(data, seed)) {
      Trial.Tally tally = trial.run(count, output::notice);
      findings.addAll(trial.check());
      output.notice("Taking each dependency away in turn.");
      Trial.Outages outages = trial.drill();
      findings.addAll(outages.findings());
      if (outages.slowestRefusal().compareTo(PROMISED_REFUSAL) > 0) {
        findings.add("A 503 took longer than 5 s.");
      }
      tally
          .faults()
          .forEach(
              (fault, times) ->
                  output.say(
                      "%6d %s", times, fault.name().toLowerCase(Locale.ROOT).replace('_', ' ')));
      output.say(
          "Under them: %d events, %d résumés, %d jobs, %d ledger entries, %d runs and %d mails, %d of them repeats.",
          tally.events(),
          tally.resumes(),
          tally.jobs(),
          tally.ledgerEntries(),
          tally.runs(),
          tally.mails(),
          tally.repeatedMails());
      output.say("The slowest 503 took %d ms.", outages.slowestRefusal().toMillis());
      findings.stream()
          .limit(MAX_FINDINGS_SHOWN)
          .forEach(finding -> output.say("BROKEN: %s", finding));
      output.say("Broken promises: %d.", findings.size());
      output.data(
          Map.of(
              "tally",
              tally,
              "slowestRefusalMillis",
              outages.slowestRefusal().toMillis(),
              "findings",
              findings));
    }
    if (findings.isEmpty()) {
      MoreFiles.deleteRecursively(data, RecursiveDeleteOption.ALLOW_INSECURE);
    }
    return (findings.isEmpty() ? Exit.DONE : Exit.FAILED).code;
  }
}
