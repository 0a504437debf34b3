package dev.talentwire.work;

import java.time.Duration;
import java.util.concurrent.ThreadLocalRandom;

/**
 * How one kind of work is tried again, when it is given up, and how long its outcome is kept.
 *
 * @param maxAbandoned the leases in a row that may run out with no word from their worker, as when
 *     the work kills it
 * @param agesWhilePostponed whether waiting for the sending rate or a quota counts towards {@code
 *     giveUpAfter}. It must where no newer work takes its place
 */
record RetryPolicy(
    int maxTries,
    int maxAbandoned,
    Duration firstPause,
    Duration giveUpAfter,
    boolean agesWhilePostponed,
    Duration keptFor) {
  /** Three to six hours of trying. A year's lists keep a job from being mailed again. */
  static final RetryPolicy ALERTS =
      new RetryPolicy(
          13, 3, Duration.ofSeconds(4), Duration.ofDays(1), false, Duration.ofDays(365));

  /** Long enough for an operator to mend a refused login over a weekend. */
  static final RetryPolicy NOTICES =
      new RetryPolicy(400, 5, Duration.ofSeconds(4), Duration.ofDays(7), true, Duration.ofDays(7));

  /** Only a crawl that no worker finished is tried again. The next crawl follows any other. */
  static final RetryPolicy CRAWLS =
      new RetryPolicy(5, 5, Duration.ZERO, Duration.ofDays(1), true, Duration.ofDays(30));

  /** Tried at every sweep, and never given up. */
  static final RetryPolicy MESSAGES =
      new RetryPolicy(
          Integer.MAX_VALUE,
          Integer.MAX_VALUE,
          Duration.ZERO,
          Duration.ofDays(36_500),
          true,
          Duration.ZERO);

  private static final Duration LONGEST_PAUSE = Duration.ofHours(1);

  /** The pause after a failed try, counted from 1: three times longer each, with jitter. */
  Duration pauseAfter(int tries) {
    double millis =
        Math.min(
            firstPause.toMillis() * Math.pow(3, Math.min(tries, 20) - 1),
            (double) LONGEST_PAUSE.toMillis());
    return Duration.ofMillis((long) (millis * ThreadLocalRandom.current().nextDouble(0.5, 1)));
  }
}
