package dev.talentwire.runtime;

import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Supplier;

/** Bounds the heap, by letting requests hold only so many bytes of body or of answer at once. */
public final class Permits {
  private final String service;
  private final int maxBytes;
  private final Semaphore freeBytes;
  private final Duration patience;
  private final AtomicInteger outages = new AtomicInteger();

  /**
   * Room for a few of the largest bodies or answers. Who waits longer than the patience is told
   * that the service is out.
   */
  public Permits(String service, int count, int maxBytes, Duration patience) {
    this.service = service;
    this.maxBytes = maxBytes;
    this.freeBytes = new Semaphore(count * maxBytes, true);
    this.patience = patience;
  }

  /** Reads the body once there is room for it, and keeps that room until it is answered. */
  public Reply withBody(Request request, Function<String, Reply> work) {
    return withRoomFor(request, () -> work.apply(request.text(maxBytes)));
  }

  /** The same, for a body that as one text would take several times its size. */
  public Reply withBytes(Request request, Function<byte[], Reply> work) {
    return withRoomFor(request, () -> work.apply(request.bytes(maxBytes)));
  }

  /**
   * Makes an answer once there is room for so many bytes, and keeps that room until it is sent. An
   * outage also fails those who wait, or each would sit out the deadline in turn.
   */
  public Reply withAnswer(int bytes, Supplier<Reply> work) {
    int outagesBefore = outages.get();
    acquire(bytes);
    Runnable release = () -> freeBytes.release(bytes);
    if (outages.get() != outagesBefore) {
      release.run();
      throw new Outage(service, null);
    }
    try {
      return work.get().whenSent(release);
    } catch (RuntimeException | Error e) {
      if (e instanceof Outage) {
        outages.incrementAndGet();
      }
      release.run();
      throw e;
    }
  }

  private Reply withRoomFor(Request request, Supplier<Reply> work) {
    int bytes = request.length(maxBytes);
    acquire(bytes);
    try {
      return work.get();
    } finally {
      freeBytes.release(bytes);
    }
  }

  private void acquire(int bytes) {
    try {
      if (!freeBytes.tryAcquire(bytes, patience.toMillis(), TimeUnit.MILLISECONDS)) {
        throw new Outage(service, null);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new Outage(service, e);
    }
  }
}
