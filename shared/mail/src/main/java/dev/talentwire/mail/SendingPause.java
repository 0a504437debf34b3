package dev.talentwire.mail;

import dev.talentwire.mail.SendOutcome.Result;
import io.github.resilience4j.circuitbreaker.CircuitBreaker;
import io.github.resilience4j.circuitbreaker.CircuitBreakerConfig;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Leaves the server alone for a while when it keeps failing, or when our quota is used up. */
final class SendingPause {
  private static final int FAILURES_IN_A_ROW = 5;
  private static final SendOutcome KEEPS_FAILING =
      new SendOutcome(
          Result.SERVER_UNAVAILABLE, "The mail server keeps failing, and is being left alone.");

  private final CircuitBreaker breaker;
  private final Duration overQuota;
  private volatile @Nullable QuotaPause quotaPause;

  private record QuotaPause(SendOutcome outcome, long endNanos) {}

  SendingPause(Duration afterFailures, Duration overQuota) {
    this.overQuota = overQuota;
    this.breaker =
        CircuitBreaker.of(
            "smtp",
            CircuitBreakerConfig.custom()
                .slidingWindowSize(FAILURES_IN_A_ROW)
                .minimumNumberOfCalls(FAILURES_IN_A_ROW)
                .failureRateThreshold(100)
                .waitDurationInOpenState(afterFailures)
                .permittedNumberOfCallsInHalfOpenState(1)
                .recordResult(
                    result -> result instanceof SendOutcome outcome && outcome.blamesServer())
                .build());
  }

  /**
   * The mail's outcome during a pause. If empty, {@link #finish} or {@link #cancel} must follow.
   */
  Optional<SendOutcome> beginOrRefuse() {
    QuotaPause pause = quotaPause;
    if (pause != null && System.nanoTime() - pause.endNanos() < 0) {
      return Optional.of(pause.outcome());
    }
    return breaker.tryAcquirePermission() ? Optional.empty() : Optional.of(KEEPS_FAILING);
  }

  void finish(SendOutcome outcome) {
    if (outcome.result() == Result.OVER_QUOTA) {
      quotaPause = new QuotaPause(outcome, System.nanoTime() + overQuota.toNanos());
    }
    // Without a duration, since the breaker would also open for slow mails that were accepted.
    breaker.onResult(0, TimeUnit.NANOSECONDS, outcome);
  }

  /** Ends a try that says nothing about the server's health. */
  void cancel() {
    breaker.releasePermission();
  }
}
