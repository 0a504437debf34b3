package dev.talentwire.courier;

import dev.talentwire.postgres.Database;
import dev.talentwire.runtime.Outage;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * The mails that the server may have taken and that the database does not show as sent. A kill
 * repeats just these, so they are few. One thread records their endings, several to a transaction.
 */
final class MailsInFlight {
  static final int MAX = 12;
  private static final Duration MAX_WAIT_FOR_ROOM = Duration.ofSeconds(10);
  private static final Duration MAX_WAIT_FOR_QUIET = Duration.ofSeconds(2);

  /** How long an ending waits for the next. Full groups never queue behind one another. */
  private static final Duration LINGER = Duration.ofMillis(10);

  private final Database database;
  private final Recorder recorder;
  private final Semaphore room = new Semaphore(MAX, true);
  private final BlockingQueue<Landed> landed = new LinkedBlockingQueue<>();
  private final Executor recording = Dispatcher.daemonThreads(1, "recorder");

  /** Slow mails have held all the room for too long. This mail has not gone. */
  static final class NoRoom extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }

  private record Landed(Flight flight, Ending ending) {}

  /** One mail, on its sender's thread. */
  final class Flight {
    private final Mailing mailing;
    private final CompletableFuture<Void> recorded;
    private boolean holdsRoom;

    private Flight(Mailing mailing, CompletableFuture<Void> recorded) {
      this.mailing = mailing;
      this.recorded = recorded;
    }

    /** Call it just before the end of the mail goes out. */
    void takeOff() {
      holdsRoom = take(1, MAX_WAIT_FOR_ROOM);
      if (!holdsRoom) {
        throw new NoRoom();
      }
    }

    /** Has the ending recorded, which frees the mail's room. */
    void land(Ending ending) {
      landed.add(new Landed(this, ending));
      recording.execute(MailsInFlight.this::recordGroup);
    }
  }

  MailsInFlight(Database database) {
    this.database = database;
    this.recorder = new Recorder(database);
  }

  Flight follow(Mailing mailing, CompletableFuture<Void> recorded) {
    return new Flight(mailing, recorded);
  }

  /** Runs work that may kill the instance while, if they land soon, no mails are in flight. */
  <T> T whileGrounded(Supplier<T> work) {
    boolean grounded = take(MAX, MAX_WAIT_FOR_QUIET);
    try {
      return work.get();
    } finally {
      room.release(grounded ? MAX : 0);
    }
  }

  private void recordGroup() {
    Map<Mailing, List<Landed>> byMailing =
        nextGroup().stream().collect(Collectors.groupingBy(one -> one.flight().mailing));
    byMailing.forEach(
        (mailing, group) -> {
          try {
            record(mailing, group.stream().map(Landed::ending).toList());
            group.forEach(one -> one.flight().recorded.complete(null));
          } catch (RuntimeException e) {
            group.forEach(one -> one.flight().recorded.completeExceptionally(e));
          } finally {
            room.release((int) group.stream().filter(one -> one.flight().holdsRoom).count());
          }
        });
  }

  private void record(Mailing mailing, List<Ending> endings) {
    recorder.record(mailing, endings);
    long notTaken = endings.stream().filter(one -> !one.mayHaveGoneNow()).count();
    if (notTaken > 0) {
      database.callPersistently(sql -> MailQuota.giveBack(sql, notTaken));
    }
  }

  private List<Landed> nextGroup() {
    var group = new ArrayList<Landed>();
    landed.drainTo(group);
    try {
      while (!group.isEmpty() && group.size() < MAX) {
        Landed next = landed.poll(LINGER.toNanos(), TimeUnit.NANOSECONDS);
        if (next == null) {
          break;
        }
        group.add(next);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return group;
  }

  private boolean take(int places, Duration maxWait) {
    try {
      return room.tryAcquire(places, maxWait.toMillis(), TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new Outage("The mail queue", e);
    }
  }
}
