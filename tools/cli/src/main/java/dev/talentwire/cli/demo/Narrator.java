package dev.talentwire.cli.demo;

import static dev.talentwire.cli.TerminalText.printable;

import com.google.errorprone.annotations.FormatMethod;
import dev.talentwire.cli.Failure;
import java.io.PrintStream;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Prints the demo's story, and ends it when the system does not do what the story says. */
public final class Narrator {
  private static final Duration MAX_WAIT = Duration.ofMinutes(2);
  private static final Duration PAUSE = Duration.ofMillis(100);

  private final PrintStream out;
  private int chapters;

  Narrator(PrintStream out) {
    this.out = out;
  }

  void chapter(String title) {
    out.println("\n" + ++chapters + ". " + title);
  }

  @FormatMethod
  void say(String format, Object... values) {
    out.println(("   " + printable(format.formatted(values))).stripTrailing());
  }

  void expect(boolean holds, String expectation) {
    if (!holds) {
      throw new Failure("\nThe demo failed. It expected that " + expectation + ".");
    }
  }

  /** Reads again and again, until what it reads meets the expectation. */
  <T> T eventually(Supplier<T> reading, Predicate<T> holds, String expectation) {
    long deadline = System.nanoTime() + MAX_WAIT.toNanos();
    T read = reading.get();
    while (!holds.test(read)) {
      expect(System.nanoTime() - deadline < 0, expectation + ", but read " + read);
      LockSupport.parkNanos(PAUSE.toNanos());
      read = reading.get();
    }
    return read;
  }
}
