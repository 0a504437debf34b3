package dev.talentwire.faults;

import dev.talentwire.stack.CaughtMail;
import dev.talentwire.stack.Stack;
import dev.talentwire.stack.Wait;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * The fault suite: steady traffic against the packaged functions, faults, and checks from outside.
 */
public final class Trial implements AutoCloseable {
  private static final Duration SETTLING = Duration.ofMinutes(10);

  private final Rig rig;
  private final Mishaps mishaps = new Mishaps();
  private final PoisonedSearch poisoned;
  private final Saboteur saboteur;
  private final EventTraffic events;
  private final AlertTraffic alerts;
  private final JobTraffic jobs;
  private final List<CreditTraffic> accounts;
  private volatile boolean flowing;

  /** How much happened. */
  public record Tally(
      Map<Fault, Integer> faults,
      int events,
      int resumes,
      int jobs,
      int ledgerEntries,
      int runs,
      int mails,
      long repeatedMails) {}

  /** What callers were wrongly told during outages, and the longest wait for a 503. */
  public record Outages(List<String> findings, Duration slowestRefusal) {}

  /**
   * Starts a stack on an empty folder. The seed decides the faults and the requests, not their
   * timing.
   */
  public Trial(Path data, long seed) throws IOException {
    rig = new Rig(data);
    events = new EventTraffic(rig.board());
    jobs = new JobTraffic(rig);
    alerts = new AlertTraffic(rig, new Random(seed + 1));
    poisoned = alerts.saveSearchToPoison(mishaps);
    saboteur = new Saboteur(rig, new Random(seed), mishaps, poisoned);
    alerts.sendResume();
    accounts =
        IntStream.range(0, 3)
            .mapToObj(
                i ->
                    new CreditTraffic(
                        rig.admin(), "buyer" + i, alerts.candidates(), new Random(seed + 2 + i)))
            .toList();
  }

  /** Injects the faults under traffic, and then waits for the work that they have left. */
  public Tally run(int faults, Consumer<String> progress) {
    flowing = true;
    var traffic =
        new ArrayList<>(
            List.of(
                repeat(events::step, 60),
                repeat(alerts::sendResume, 200),
                repeat(jobs::step, 1000),
                repeat(alerts::startRun, 3000)));
    accounts.forEach(account -> traffic.add(repeat(account::step, 300)));
    Map<Fault, Integer> injected;
    try {
      injected = saboteur.inject(faults, progress);
    } finally {
      flowing = false;
    }
    traffic.forEach(CompletableFuture::join);
    progress.accept("Waiting for leases and retries to run their course.");
    jobs.settle(SETTLING);
    alerts.startRun();
    Wait.within(
        SETTLING,
        () -> {
          LockSupport.parkNanos(Duration.ofSeconds(1).toNanos());
          return alerts.unfinishedRuns().isEmpty();
        });
    Wait.within(Duration.ofMinutes(2), () -> check().isEmpty());
    List<CaughtMail> mails = rig.stack().mails();
    return new Tally(
        injected,
        events.count(),
        alerts.candidates().size(),
        jobs.count(),
        accounts.stream().mapToInt(CreditTraffic::count).sum(),
        alerts.runs(),
        mails.size(),
        mails.size() - mails.stream().map(mail -> mail.header("Message-ID")).distinct().count());
  }

  /** Each broken promise, in words. */
  public List<String> check() {
    var findings = new ArrayList<>(events.check());
    accounts.forEach(account -> findings.addAll(account.check()));
    findings.addAll(alerts.check(mishaps));
    findings.addAll(jobs.check());
    findings.addAll(poisoned.findings());
    return findings;
  }

  /** Takes each dependency away in turn, with no other traffic. */
  public Outages drill() {
    var drill = new Drill(rig, alerts.candidates().get(0));
    return new Outages(drill.run(), drill.slowestRefusal());
  }

  /** The running stack. */
  public Stack stack() {
    return rig.stack();
  }

  @Override
  public void close() throws IOException {
    rig.close();
    jobs.close();
  }

  private CompletableFuture<Void> repeat(Runnable step, int pauseMillis) {
    return CompletableFuture.runAsync(
        () -> {
          while (flowing) {
            step.run();
            LockSupport.parkNanos(Duration.ofMillis(pauseMillis).toNanos());
          }
        },
        task -> new Thread(task, "traffic").start());
  }
}
