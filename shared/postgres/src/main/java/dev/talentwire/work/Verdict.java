package dev.talentwire.work;

import java.time.Duration;
import java.util.Optional;

/** What a worker makes of its {@link Lease}: an outcome, or else a pause before the next try. */
public record Verdict(
    Lease lease,
    Optional<Outcome> outcome,
    Optional<String> reason,
    Duration pause,
    boolean countsAsTry) {
  public boolean is(Outcome wanted) {
    return outcome.equals(Optional.of(wanted));
  }
}
