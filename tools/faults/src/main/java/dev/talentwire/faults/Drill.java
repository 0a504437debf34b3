package dev.talentwire.faults;

import dev.talentwire.stack.Http;
import dev.talentwire.stack.Relay;
import dev.talentwire.stack.Stack.Dependency;
import dev.talentwire.stack.Wait;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;

/** Takes each dependency away in turn, and watches what the callers of every function are told. */
final class Drill {
  private static final Duration RECOVERY = Duration.ofSeconds(30);

  private final Rig rig;
  private final List<Probe> probes;
  private final Queue<String> findings = new ConcurrentLinkedQueue<>();
  private final AtomicLong slowestMillis = new AtomicLong();

  private record Probe(
      Http caller, String method, String target, Object body, Set<Dependency> needs) {
    Http.Answer send() {
      return caller.once(method, target, body);
    }
  }

  Drill(Rig rig, String candidate) {
    this.rig = rig;
    Http recruiter = rig.admin().employer("drill").recruiter();
    Set<Dependency> database = Set.of(Dependency.POSTGRES);
    probes =
        List.of(
            new Probe(
                rig.board(),
                "POST",
                "/track/job",
                Map.of(
                    "uuid",
                    "drill",
                    "action",
                    "view",
                    "jobId",
                    "drill",
                    "source",
                    "web",
                    "date",
                    System.currentTimeMillis()),
                Set.of(Dependency.PUBSUB)),
            new Probe(
                rig.board(),
                "GET",
                "/events?type=job&entity=drill",
                "",
                Set.of(Dependency.FIRESTORE)),
            new Probe(
                rig.board(),
                "PUT",
                "/resumes/drill",
                Map.of("basics", Map.of("label", "drill")),
                database),
            new Probe(recruiter, "POST", "/candidates/search", Map.of("query", "drill"), database),
            new Probe(recruiter, "GET", "/searches", "", database),
            new Probe(
                recruiter,
                "POST",
                "/credits/debit",
                Map.of(
                    "correlationId",
                    "drill",
                    "actions",
                    List.of(Map.of("action", "resume_contact", "candidateId", candidate))),
                database),
            new Probe(rig.admin(), "GET", "/accounts", "", database),
            new Probe(rig.board(), "POST", "/jobs/search", Map.of("query", "drill"), database),
            new Probe(
                rig.admin(),
                "POST",
                "/alerts/runs",
                Map.of("slot", "afternoon", "date", "2000-01-01"),
                Set.of(Dependency.POSTGRES, Dependency.PUBSUB)),
            new Probe(
                rig.admin(),
                "GET",
                "/dead-letters?function=store-event",
                "",
                Set.of(Dependency.PUBSUB)));
  }

  List<String> run() {
    List<Long> before = processes();
    recover();
    for (Dependency dependency : Dependency.values()) {
      for (Relay.State how : List.of(Relay.State.DOWN, Relay.State.HANGING)) {
        rig.without(
            dependency,
            how,
            () ->
                probes.stream()
                    .map(
                        probe ->
                            CompletableFuture.runAsync(
                                () -> watch(probe, dependency, how),
                                task -> new Thread(task, "probe").start()))
                    .toList()
                    .forEach(CompletableFuture::join));
        recover();
      }
    }
    if (!processes().equals(before)) {
      findings.add("A function was restarted during an outage.");
    }
    return List.copyOf(findings);
  }

  /** The longest that a caller waited for a 503. */
  Duration slowestRefusal() {
    return Duration.ofMillis(slowestMillis.get());
  }

  private void watch(Probe probe, Dependency dependency, Relay.State how) {
    long start = System.nanoTime();
    Http.Answer answer = probe.send();
    boolean refused = answer.status() == 503 && answer.retryAfter().isPresent();
    if (refused) {
      slowestMillis.accumulateAndGet(
          Duration.ofNanos(System.nanoTime() - start).toMillis(), Math::max);
    }
    if (probe.needs().contains(dependency) ? !refused : answer.status() / 100 != 2) {
      findings.add(
          "With %s %s, %s answered %d."
              .formatted(dependency, how, probe.target(), answer.status()));
    }
  }

  private void recover() {
    probes.stream()
        .filter(probe -> !Wait.within(RECOVERY, () -> probe.send().status() / 100 == 2))
        .forEach(probe -> findings.add(probe.target() + " did not recover."));
  }

  private List<Long> processes() {
    return rig.stack().wiring().functions().stream()
        .map(wired -> rig.stack().function(wired.name()).handle().pid())
        .toList();
  }
}
