package dev.talentwire.bench;

import dev.talentwire.postgres.Database;
import dev.talentwire.runtime.Settings;
import dev.talentwire.stack.Detours;
import dev.talentwire.stack.Http;
import dev.talentwire.stack.Loopback;
import dev.talentwire.stack.Relay;
import dev.talentwire.stack.Stack;
import dev.talentwire.stack.StackFailure;
import dev.talentwire.stack.StackOptions;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/**
 * A stack to measure, with PostgreSQL sized like the default Cloud SQL tier, and a mail server that
 * only counts.
 */
final class Lab implements AutoCloseable {
  private static final String NO_CAP = "100000000";

  final Stack stack;
  final Http admin;
  final Http board;
  final Database database;
  final MailSink mail = new MailSink();
  private final Relay toDatabase = new Relay();

  /** At a distance, a round trip takes 1 ms to the database and 20 ms to the mail server. */
  Lab(StackOptions options, boolean atADistance) {
    if (atADistance) {
      toDatabase.delay(Duration.ofMillis(1));
      mail.delay(Duration.ofMillis(20));
      options.detours(
          new Detours() {
            @Override
            public int toDependency(Stack.Dependency dependency, int port) {
              return dependency == Stack.Dependency.POSTGRES ? toDatabase.towards(port) : port;
            }
          });
    }
    stack =
        Stack.start(
            options
                .dailySchedules(false)
                .sweepEvery(Duration.ofMinutes(1))
                .postgres("shared_buffers", "1200MB")
                .postgres("max_wal_size", "1504MB")
                .set("SMTP_PORT", Integer.toString(mail.port()))
                .set("DAILY_UNLOCKS", NO_CAP)
                .set("DAILY_SEARCHES", NO_CAP));
    stack.createTopic("unheard");
    admin = new Http(stack.url(), stack.adminKey());
    board = admin.as(stack.boardKey("career"));
    database = new Database(settings("migrate-database"));
  }

  /** A function's own settings. */
  Settings settings(String function) {
    return new Settings(stack.function(function).environment());
  }

  /** A function's own address, without the front door. */
  URI url(String function, String target) {
    return stack.function(function).url().resolve(target);
  }

  /** Runs statements as the owner, with no deadline. */
  void execute(String statements) {
    try (Connection connection = DriverManager.getConnection(stack.jdbcUrl());
        Statement statement = connection.createStatement()) {
      statement.execute(statements);
    } catch (SQLException e) {
      throw new IllegalStateException(e);
    }
  }

  /** The column called {@code n} of the one row. */
  long number(String query) {
    return database.inLongTransaction(sql -> sql.statement(query).one(row -> row.number("n")));
  }

  /** The processor time that PostgreSQL has used, in all its processes, ended ones included. */
  double databaseCpuSeconds() {
    ProcessHandle server =
        ProcessHandle.of(number("SELECT pg_backend_pid() AS n"))
            .flatMap(ProcessHandle::parent)
            .orElseThrow();
    return Stream.concat(Stream.of(server), server.children()).mapToLong(Lab::cpuTicks).sum()
        / 100.0;
  }

  /** A process's own time and that of its ended children, in hundredths of a second. */
  private static long cpuTicks(ProcessHandle process) {
    try {
      String stat = Files.readString(Path.of("/proc/" + process.pid() + "/stat"));
      return Stream.of(stat.substring(stat.lastIndexOf(')') + 2).split(" ", -1))
          .skip(11)
          .limit(4)
          .mapToLong(Long::parseLong)
          .sum();
    } catch (IOException e) {
      throw new StackFailure("A process's time could not be read from /proc.", e);
    }
  }

  /** The most memory that a process has held, in MB. Only Linux tells. */
  static double peakMegabytes(ProcessHandle process) {
    try (Stream<String> status = Files.lines(Path.of("/proc/" + process.pid() + "/status"))) {
      return status
              .filter(line -> line.startsWith("VmHWM:"))
              .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
              .sum()
          * 1024
          / 1e6;
    } catch (IOException e) {
      throw new StackFailure("Memory is read from /proc, which this system lacks.", e);
    }
  }

  /** The jar that holds a class. */
  static Path jarOf(Class<?> type) {
    return Path.of(URI.create(type.getProtectionDomain().getCodeSource().getLocation().toString()));
  }

  /** Sends the request as soon as the instance listens, and gives its answer. */
  static Http.Answer first(Http instance, String method, String target, Object body) {
    awaitListener(instance.url());
    return instance.once(method, target, body);
  }

  static void awaitListener(URI url) {
    BooleanSupplier inTime = Load.forSeconds(60);
    while (inTime.getAsBoolean()) {
      try (var socket = new Socket()) {
        socket.connect(Loopback.address(url.getPort()));
        return;
      } catch (IOException notYet) {
        LockSupport.parkNanos(Duration.ofMillis(5).toNanos());
      }
    }
    throw new StackFailure("An instance did not start.");
  }

  @Override
  public void close() throws IOException {
    database.close();
    stack.close();
    mail.close();
    toDatabase.close();
  }
}
