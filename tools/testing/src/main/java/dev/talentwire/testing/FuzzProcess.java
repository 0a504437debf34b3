package dev.talentwire.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.talentwire.runtime.Problem;
import java.io.RandomAccessFile;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.lang.reflect.Constructor;
import java.time.Duration;
import java.util.Timer;
import java.util.TimerTask;

/** The JVM in which a {@link Fuzzer}'s cases run. It ends at the first that fails. */
final class FuzzProcess extends TimerTask {
  private static final long WATCH_EVERY_MILLIS = 50;

  private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
  private final Thread worker = Thread.currentThread();
  private final FuzzTarget target;
  private volatile long caseStartCpuNanos = threads.getCurrentThreadCpuTime();

  private FuzzProcess(FuzzTarget target) {
    this.target = target;
  }

  /** Takes the target's class, the seed, the seconds or 0, and a file for the case under way. */
  public static void main(String[] arguments) throws Exception {
    FuzzTarget target = make(Class.forName(arguments[0]).asSubclass(FuzzTarget.class));
    // A sample that is refused would leave its mutations testing nothing but that refusal.
    for (String sample : target.samples()) {
      target.parse(sample);
    }
    try (var progress = new RandomAccessFile(arguments[3], "rw")) {
      new FuzzProcess(target)
          .runCases(
              Long.parseLong(arguments[1]),
              Duration.ofSeconds(Long.parseLong(arguments[2])),
              progress);
    }
  }

  static FuzzTarget make(Class<? extends FuzzTarget> type) throws ReflectiveOperationException {
    Constructor<? extends FuzzTarget> constructor = type.getDeclaredConstructor();
    constructor.setAccessible(true);
    return constructor.newInstance();
  }

  private void runCases(long seed, Duration time, RandomAccessFile progress) throws Exception {
    new Timer(true).schedule(this, 0, WATCH_EVERY_MILLIS);
    long endNanos = System.nanoTime() + time.toNanos();
    for (long number = 0; number < target.cases() || System.nanoTime() - endNanos < 0; number++) {
      progress.seek(0);
      progress.write(Long.toString(number).getBytes(UTF_8));
      caseStartCpuNanos = threads.getCurrentThreadCpuTime();
      try {
        target.parse(new Mutations(target, seed, number).input());
      } catch (Problem refusal) {
        if (refusal.status() / 100 != 4) {
          throw refusal;
        }
      }
    }
  }

  /** Watches from another thread, since a slow case may never end. */
  @Override
  public void run() {
    if (threads.getThreadCpuTime(worker.getId()) - caseStartCpuNanos
        > target.slowAfter().toNanos()) {
      var slow = new AssertionError("Slow: over " + target.slowAfter().toMillis() + " ms of CPU");
      slow.setStackTrace(worker.getStackTrace());
      worker.getUncaughtExceptionHandler().uncaughtException(worker, slow);
      Runtime.getRuntime().halt(1);
    }
  }
}
