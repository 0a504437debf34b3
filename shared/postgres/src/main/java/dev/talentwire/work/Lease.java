package dev.talentwire.work;

import java.time.Duration;
import java.util.Optional;
import java.util.UUID;

/**
 * One worker's hold on one row of work, and the verdicts with which it can give the row back.
 *
 * @param attempt rises with every lease, so it tells a worker whose lease has passed from the next
 * @param tries the attempts that count towards giving up, this one included
 * @param abandoned the leases just before this one that ran out with no word from their worker
 * @param spent why the work must not be tried again, if so. Its worker then only fails it
 */
public record Lease(
    long id,
    WorkKind kind,
    UUID subject,
    int attempt,
    int tries,
    int abandoned,
    int unanswered,
    boolean alone,
    Optional<String> spent) {
  /** How long a lease lasts after it was taken or last renewed. */
  public static final Duration LENGTH = Duration.ofSeconds(45);

  /** How long a message may be on its way before the sweep takes it for lost. */
  public static final Duration MESSAGE_TRANSIT = Duration.ofMinutes(2);

  public Verdict finish(Outcome outcome) {
    return new Verdict(this, Optional.of(outcome), Optional.empty(), Duration.ZERO, true);
  }

  public Verdict finish(Outcome outcome, String reason) {
    return new Verdict(this, Optional.of(outcome), Optional.of(reason), Duration.ZERO, true);
  }

  /** To be tried again after its policy's pause, or failed if that was its last try. */
  public Verdict retry(String reason) {
    return tries >= kind.policy().maxTries()
        ? finish(Outcome.FAILED, reason)
        : new Verdict(
            this, Optional.empty(), Optional.of(reason), kind.policy().pauseAfter(tries), true);
  }

  /** It only has to wait: this try does not count. */
  public Verdict postpone(Duration wait, Optional<String> reason) {
    return new Verdict(this, Optional.empty(), reason, wait, false);
  }

  /** It becomes work of another kind, whose message the caller publishes. */
  public Verdict handOver(WorkKind next) {
    return new Lease(id, next, subject, attempt, tries, abandoned, unanswered, alone, spent)
        .postpone(MESSAGE_TRANSIT, Optional.empty());
  }

  /** This lease, for work that from now on gets a message of its own. */
  public Lease leavingItsPage() {
    return new Lease(id, kind, subject, attempt, tries, abandoned, unanswered, true, spent);
  }

  /** This lease, for work whose mail has once more gone out without an answer. */
  public Lease countingUnanswered() {
    return new Lease(id, kind, subject, attempt, tries, abandoned, unanswered + 1, alone, spent);
  }
}
