package dev.talentwire.courier;

import dev.talentwire.postgres.Database;
import dev.talentwire.runtime.Log;
import dev.talentwire.runtime.Outage;
import dev.talentwire.work.Lease;
import dev.talentwire.work.WorkQueue;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** The mails that one request has started. Whenever the request waits, it renews their leases. */
final class MailsUnderWay {
  private static final Duration RENEW_EVERY = Duration.ofSeconds(5);
  private static final Duration MAX_WAIT_FOR_PERMIT = Duration.ofMinutes(1);

  private final Database database;
  private final Map<Lease, CompletableFuture<Void>> recordedByLease = new HashMap<>();
  private long renewedNanos = System.nanoTime();

  MailsUnderWay(Database database) {
    this.database = database;
  }

  void add(List<Draft.ToSend> mails, List<CompletableFuture<Void>> recorded) {
    for (int i = 0; i < mails.size(); i++) {
      recordedByLease.put(mails.get(i).lease(), recorded.get(i));
    }
  }

  /** Waits for a permit. An instance that stays too busy leaves the message to Pub/Sub. */
  void acquire(Semaphore permits) {
    try {
      for (long second = 0; !permits.tryAcquire(1, TimeUnit.SECONDS); second++) {
        keepLeasesAnd(List.of());
        if (second > MAX_WAIT_FOR_PERMIT.toSeconds()) {
          throw new Outage("The mail queue", null);
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new Outage("The mail queue", e);
    }
  }

  /** Renews the leases, and these others with them, unless it has just done so. */
  void keepLeasesAnd(List<Lease> others) {
    if (System.nanoTime() - renewedNanos < RENEW_EVERY.toNanos()) {
      return;
    }
    renewedNanos = System.nanoTime();
    var leases = new ArrayList<>(others);
    recordedByLease.forEach(
        (lease, recorded) -> {
          if (!recorded.isDone()) {
            leases.add(lease);
          }
        });
    try {
      if (!leases.isEmpty()) {
        database.call(sql -> new WorkQueue(sql).renew(leases));
      }
    } catch (Outage outage) {
      Log.warning("leases not renewed", Map.of(), outage);
    }
  }

  void sleep(Duration time) {
    waitFor(
        new CompletableFuture<>().completeOnTimeout(true, time.toNanos(), TimeUnit.NANOSECONDS));
  }

  /** Returns once all are recorded, or throws what kept one from being recorded. */
  void awaitAll() {
    try {
      waitFor(CompletableFuture.allOf(recordedByLease.values().toArray(CompletableFuture[]::new)));
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }

  private void waitFor(CompletableFuture<?> end) {
    while (!end.thenApply(ended -> true).completeOnTimeout(false, 1, TimeUnit.SECONDS).join()) {
      keepLeasesAnd(List.of());
    }
  }
}
