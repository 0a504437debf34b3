package dev.talentwire.faults;

import com.google.gson.JsonObject;
import dev.talentwire.stack.Http;
import dev.talentwire.stack.Relay;
import dev.talentwire.stack.Stack.Dependency;
import dev.talentwire.stack.Wait;
import dev.talentwire.work.WorkQueue;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/**
 * A saved search that kills its worker. No real query can, so while the search is poisoned,
 * send-alert gets SIGKILL in place of every answer of PostgreSQL that holds the search's name.
 */
final class PoisonedSearch {
  static final String NAME = "Poisoned search";

  private static final String WORKER = "send-alert";
  private static final int MAX_KILLS = 3;

  /** Three leases take 135 seconds, and other faults can hold up each of the four attempts. */
  private static final Duration MAX_WAIT = Duration.ofMinutes(8);

  private static final Duration POLL = Duration.ofSeconds(1);

  private final Rig rig;
  private final Mishaps mishaps;
  private final Http owner;
  private final String searchId;
  private final List<String> findings = new CopyOnWriteArrayList<>();

  PoisonedSearch(Rig rig, Mishaps mishaps, Http owner, String searchId) {
    this.rig = rig;
    this.mishaps = mishaps;
    this.owner = owner;
    this.searchId = searchId;
  }

  /** Poisons the search until a delivery of it has failed, and returns once a later one is sent. */
  void poisonUntilItFails() {
    Instant poisonedAt = Instant.now();
    var kills = new CopyOnWriteArrayList<Instant>();
    Relay relay = rig.relay(Dependency.POSTGRES);
    relay.withholdAnswers(
        "user\0" + rig.stack().function(WORKER).environment().get("DATABASE_USER") + "\0",
        NAME,
        () -> {
          rig.kill(WORKER);
          kills.add(Instant.now());
          mishaps.noteKill(Instant.now(), 1);
        });
    try {
      soon(() -> firstFailureAfter(poisonedAt).isPresent());
    } finally {
      relay.passAllAnswers();
    }
    firstFailureAfter(poisonedAt)
        .ifPresentOrElse(
            failure -> check(failure, kills),
            () ->
                findings.add(
                    "The poisoned search had not failed after " + kills.size() + " kills."));
  }

  /** Each promise that a poisoning broke. {@link AlertTraffic} checks whom its mails listed. */
  List<String> findings() {
    return List.copyOf(findings);
  }

  private void check(JsonObject failure, List<Instant> kills) {
    // A later kill is the next run's delivery, which may start before the poison is lifted.
    long ownKills = kills.stream().filter(failedAt(failure)::isAfter).count();
    if (ownKills < 1 || ownKills > MAX_KILLS) {
      findings.add("The poisoned search failed after " + ownKills + " kills.");
    }
    long failed = id(failure);
    if (deliveries().stream()
        .noneMatch(
            one ->
                id(one) == failed
                    && has(one, "outcome", "failed")
                    && has(one, "reason", WorkQueue.ABANDONED))) {
      findings.add("The owner of the poisoned search does not read that its worker stopped.");
    }
    if (!soon(
        () ->
            deliveries().stream()
                .anyMatch(one -> id(one) > failed && has(one, "outcome", "sent")))) {
      findings.add("The search that was poisoned got no mail afterwards.");
    }
  }

  /** From the admin's list, which says when a delivery failed. */
  private Optional<JsonObject> firstFailureAfter(Instant moment) {
    return rig.admin().all("/alerts/work?state=failed&limit=100", "work").stream()
        .filter(work -> has(work, "subject", searchId) && failedAt(work).isAfter(moment))
        .reduce((newer, older) -> older);
  }

  private List<JsonObject> deliveries() {
    return owner.all("/searches/" + searchId + "/deliveries?limit=100", "deliveries");
  }

  private static boolean soon(BooleanSupplier condition) {
    return Wait.within(
        MAX_WAIT,
        () -> {
          LockSupport.parkNanos(POLL.toNanos());
          return condition.getAsBoolean();
        });
  }

  private static Instant failedAt(JsonObject work) {
    return Instant.parse(work.get("since").getAsString());
  }

  private static long id(JsonObject delivery) {
    return delivery.get("id").getAsLong();
  }

  private static boolean has(JsonObject item, String member, String value) {
    return !item.get(member).isJsonNull() && item.get(member).getAsString().equals(value);
  }
}
