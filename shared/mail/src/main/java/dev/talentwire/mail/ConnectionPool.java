package dev.talentwire.mail;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;

/** Lends connections in the order of asking, and no more at once than the relay has allowed. */
final class ConnectionPool {
  private final SmtpServer server;
  private final Duration lowerLimitLasts;
  private final ReentrantLock lock = new ReentrantLock(true);
  private final Condition returned = lock.newCondition();
  private final Deque<SmtpConnection> idle = new ArrayDeque<>();

  /** Those that are idle or lent, of which some may still be connecting. */
  private int count;

  private int lowerLimit;
  private long lowerLimitEndNanos = System.nanoTime();
  private boolean serverWasDown;

  ConnectionPool(SmtpServer server, Duration lowerLimitLasts) {
    this.server = server;
    this.lowerLimitLasts = lowerLimitLasts;
  }

  /** A kept connection or a new one. Empty if none came free in time. */
  Optional<SmtpConnection> take(long maxWaitNanos) {
    lock.lock();
    try {
      long nanosLeft = maxWaitNanos;
      while (idle.isEmpty() && count >= limit()) {
        if (nanosLeft <= 0) {
          return Optional.empty();
        }
        nanosLeft = returned.awaitNanos(nanosLeft);
      }
      if (!idle.isEmpty()) {
        return Optional.of(idle.removeFirst());
      }
      count++;
      return Optional.of(new SmtpConnection(server));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return Optional.empty();
    } finally {
      lock.unlock();
    }
  }

  /** Takes back a connection, or the one that replaced it, open or not. */
  void giveBack(SmtpConnection connection) {
    lock.lock();
    try {
      if (!connection.isOpen()) {
        count--;
      } else {
        idle.addFirst(connection);
        if (serverWasDown) {
          // The refusals that lowered the limit were an outage, which is over.
          serverWasDown = false;
          lowerLimitEndNanos = System.nanoTime();
          returned.signalAll();
        }
      }
      returned.signal();
    } finally {
      lock.unlock();
    }
  }

  /**
   * Takes back a new connection that the server refused, and keeps to the number of the others for
   * a while. Tells whether there are any to wait for.
   */
  boolean giveBackRefused() {
    lock.lock();
    try {
      count--;
      serverWasDown = count == 0;
      if (serverWasDown) {
        returned.signal();
      } else {
        lowerLimit = count;
        lowerLimitEndNanos = System.nanoTime() + lowerLimitLasts.toNanos();
      }
      return !serverWasDown;
    } finally {
      lock.unlock();
    }
  }

  void closeIdle() {
    lock.lock();
    try {
      idle.forEach(SmtpConnection::quit);
      count -= idle.size();
      idle.clear();
    } finally {
      lock.unlock();
    }
  }

  private int limit() {
    return System.nanoTime() - lowerLimitEndNanos < 0 ? lowerLimit : Mailer.CONNECTIONS;
  }
}
