package dev.talentwire.stack;

import java.time.Duration;
import java.util.function.BooleanSupplier;

/** Waits for something, for a bounded time. */
public final class Wait {
  private static final Duration LIMIT = Duration.ofMinutes(3);
  private static final Duration PAUSE = Duration.ofMillis(50);

  private Wait() {}

  /** Whether the condition came to hold in time. */
  public static boolean within(Duration limit, BooleanSupplier condition) {
    long deadline = System.nanoTime() + limit.toNanos();
    try {
      while (!condition.getAsBoolean()) {
        if (System.nanoTime() - deadline > 0) {
          return false;
        }
        Thread.sleep(PAUSE.toMillis());
      }
      return true;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new StackFailure("The wait was interrupted.", e);
    }
  }

  static void until(String name, BooleanSupplier started) {
    if (!within(LIMIT, started)) {
      throw new StackFailure(name + " did not start in " + LIMIT.toMinutes() + " minutes.");
    }
  }
}
