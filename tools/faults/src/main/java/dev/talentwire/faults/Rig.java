package dev.talentwire.faults;

import dev.talentwire.stack.Detours;
import dev.talentwire.stack.Http;
import dev.talentwire.stack.Loopback;
import dev.talentwire.stack.Relay;
import dev.talentwire.stack.Stack;
import dev.talentwire.stack.Stack.Dependency;
import dev.talentwire.stack.StackFailure;
import dev.talentwire.stack.StackOptions;
import dev.talentwire.stack.Wait;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/** A stack with a relay before each dependency and a postbox before each consumer. */
final class Rig implements Detours, AutoCloseable {
  private static final String NO_CAP = "100000000";

  private final Map<Dependency, Relay> relays = new EnumMap<>(Dependency.class);
  private final Postbox postbox = new Postbox();
  private final Object restarting = new Object();
  private final StackOptions options;
  private volatile Stack stack;

  Rig(Path data) throws IOException {
    options =
        new StackOptions()
            .data(data)
            // Not one that the system picks, which an outgoing connection could take during a
            // restart.
            .port(Loopback.freePort())
            .dailySchedules(false)
            .sweepEvery(Duration.ofSeconds(2))
            .detours(this)
            .redelivery(
                new StackOptions.Redelivery(Duration.ofSeconds(1), Duration.ofSeconds(4), 100))
            .set("DAILY_UNLOCKS", NO_CAP)
            .set("DAILY_SEARCHES", NO_CAP);
    stack = Stack.start(options);
  }

  @Override
  public int toDependency(Dependency dependency, int port) {
    return relay(dependency).towards(port);
  }

  @Override
  public URI toConsumer(URI pushAddress) {
    return postbox.towards(pushAddress);
  }

  Stack stack() {
    return stack;
  }

  Postbox postbox() {
    return postbox;
  }

  synchronized Relay relay(Dependency dependency) {
    return relays.computeIfAbsent(dependency, unused -> new Relay());
  }

  Http admin() {
    return new Http(stack.url(), stack.adminKey());
  }

  Http board() {
    return admin().as(stack.boardKey("career"));
  }

  /**
   * Really stops the dependency for the time of the work, or else leaves its callers unanswered.
   */
  void without(Dependency dependency, Relay.State how, Runnable work) {
    relay(dependency).set(how);
    try {
      if (how == Relay.State.DOWN) {
        stack.service(dependency).stop();
      }
      work.run();
    } finally {
      stack.service(dependency).start();
      relay(dependency).set(Relay.State.OPEN);
    }
  }

  /** Killing one backend makes the server drop every session and recover from its log. */
  void crashPostgres() {
    inBackend(ProcessHandle::destroyForcibly);
    LockSupport.parkNanos(Duration.ofSeconds(1).toNanos());
    inBackend(backend -> {});
  }

  /** Waits until the server takes a connection, and hands over that connection's process. */
  private void inBackend(Consumer<ProcessHandle> work) {
    boolean reached =
        Wait.within(
            Duration.ofMinutes(1),
            () -> {
              try (Connection connection = DriverManager.getConnection(stack.jdbcUrl());
                  Statement statement = connection.createStatement();
                  ResultSet row = statement.executeQuery("SELECT pg_backend_pid()")) {
                row.next();
                work.accept(ProcessHandle.of(row.getLong(1)).orElseThrow());
                return true;
              } catch (SQLException recovering) {
                return false;
              }
            });
    if (!reached) {
      throw new StackFailure("PostgreSQL did not recover from a crash.");
    }
  }

  /** Sends SIGKILL. During a restart of the stack, it waits and kills the new process. */
  void kill(String function) {
    synchronized (restarting) {
      stack.function(function).handle().destroyForcibly();
    }
  }

  /** Kills every function, stops the rest, and starts it all again on the same data and address. */
  void restart() {
    synchronized (restarting) {
      stack.wiring().functions().forEach(wired -> kill(wired.name()));
      stack.close();
      stack = Stack.start(options);
    }
  }

  @Override
  public void close() throws IOException {
    stack.close();
    postbox.close();
    for (Relay relay : relays.values()) {
      relay.close();
    }
  }
}
