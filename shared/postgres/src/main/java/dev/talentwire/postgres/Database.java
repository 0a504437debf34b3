package dev.talentwire.postgres;

import com.zaxxer.hikari.HikariDataSource;
import dev.talentwire.runtime.Outage;
import dev.talentwire.runtime.Settings;
import io.github.resilience4j.core.IntervalFunction;
import io.github.resilience4j.retry.Retry;
import io.github.resilience4j.retry.RetryConfig;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.time.Duration;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.sql.DataSource;

/**
 * An instance's one PostgreSQL connection, opened at first use. Requests queue for it in order. Do
 * not hold it across a publish or a mail, and do not nest calls.
 */
public final class Database implements AutoCloseable {
  /** How long a statement may take, outside a long transaction. */
  public static final Duration STATEMENT_DEADLINE = Duration.ofSeconds(4);

  private static final Duration MAX_QUEUE_WAIT = Duration.ofSeconds(20);
  private static final Duration CONNECT_DEADLINE = Duration.ofSeconds(3);
  private static final Duration LONG_STATEMENT_DEADLINE = Duration.ofSeconds(50);
  private static final Duration MIGRATION_DEADLINE = Duration.ofMinutes(8);

  /** SQLSTATE classes: connection, login, rolled back by a conflict, resources, shut down. */
  private static final Set<String> PASSING_FAILURES = Set.of("08", "28", "40", "53", "57");

  /** Idled in a transaction, and waited too long for a lock. */
  private static final Set<String> PASSING_STATES = Set.of("25P03", "55P03");

  private final HikariDataSource pool = new HikariDataSource();
  private final ReentrantLock turn = new ReentrantLock(true);
  private final Duration maxQueueWait;
  private final int networkTimeoutMillis;
  private long connectSeconds;
  private volatile long lastUnreachableNanos = System.nanoTime();

  /** Reads the settings; does not connect. */
  public Database(Settings settings) {
    this(settings, MAX_QUEUE_WAIT, STATEMENT_DEADLINE);
  }

  Database(Settings settings, Duration maxQueueWait, Duration statementDeadline) {
    this.maxQueueWait = maxQueueWait;
    networkTimeoutMillis = (int) statementDeadline.plusMillis(400).toMillis();
    connectSeconds =
        settings.optional("DATABASE_CONNECT_SECONDS").isPresent()
            ? settings.positive("DATABASE_CONNECT_SECONDS")
            : CONNECT_DEADLINE.toSeconds();
    pool.setJdbcUrl(settings.text("DATABASE_URL"));
    pool.setUsername(settings.text("DATABASE_USER"));
    pool.setPassword(settings.text("DATABASE_PASSWORD"));
    // DriverManager cannot see a driver in the function's own class loader.
    pool.setDriverClassName(org.postgresql.Driver.class.getName());
    pool.setMaximumPoolSize(1);
    pool.setMinimumIdle(0);
    // Left unset, the pool never connects again if its first connection breaks while it asks for
    // this.
    pool.setTransactionIsolation("TRANSACTION_READ_COMMITTED");
    pool.setInitializationFailTimeout(-1);
    pool.setConnectionTimeout(CONNECT_DEADLINE.toMillis());
    pool.addDataSourceProperty("loginTimeout", Long.toString(connectSeconds));
    pool.setValidationTimeout(1000);
    // An idle instance gets no CPU, so no timer can keep the connection alive or replace it.
    pool.setKeepaliveTime(0);
    pool.setMaxLifetime(0);
    pool.addDataSourceProperty("ApplicationName", settings.text("TALENTWIRE_FUNCTION"));
    pool.addDataSourceProperty("socketTimeout", Long.toString(statementDeadline.toSeconds() + 1));
    // The server's detail quotes the row, which can hold a person's data.
    pool.addDataSourceProperty("logServerErrorDetail", "false");
    // A function's statements all have an index, and a plan made while a table was small must not
    // go on reading all of it. Only a migration has to.
    String planner = statementDeadline.equals(MIGRATION_DEADLINE) ? "" : "-c enable_seqscan=off ";
    // A parallel worker would be a second backend; a frozen instance must not keep its locks.
    pool.addDataSourceProperty(
        "options",
        planner
            + "-c work_mem=16MB -c jit=off -c max_parallel_workers_per_gather=0 -c idle_in_transaction_session_timeout=30s"
            + " -c statement_timeout="
            + statementDeadline.toMillis()
            // A little sooner, so that a search that waits for a lock is not taken for a slow one.
            + " -c lock_timeout="
            + statementDeadline.toMillis() * 9 / 10);
  }

  /**
   * For workers that repeat a few statements all day, where planning each anew took longer than
   * running it. Each joins a few rows by their keys. Not knowing how few, such a plan would read a
   * whole index in order to merge or hash it.
   */
  public static Database forAlerts(Settings settings) {
    var database = new Database(settings);
    database.pool.setConnectionInitSql(
        "SET plan_cache_mode = force_generic_plan; SET enable_mergejoin = off; SET enable_hashjoin = off");
    // Until a statement is prepared, its bytes come as hexadecimal text.
    database.pool.addDataSourceProperty("prepareThreshold", "1");
    return database;
  }

  /** A connection as DATABASE_OWNER, on which a statement such as an index may take minutes. */
  public static Database forMigrations(Settings settings) {
    var database = new Database(settings, MAX_QUEUE_WAIT, MIGRATION_DEADLINE);
    // The right to create roles does not pass to a role's members. Only acting as it gives that.
    database.pool.setConnectionInitSql("SET ROLE \"" + settings.text("DATABASE_OWNER") + "\"");
    return database;
  }

  /** Runs statements that each commit alone; one statement is one round trip. */
  public <T> T call(Function<Sql, T> work) {
    return withConnection(connection -> work.apply(new Sql(connection)));
  }

  /** Runs the work in one transaction, which anything thrown rolls back. */
  public <T> T inTransaction(Function<Sql, T> work) {
    return withConnection(connection -> transact(connection, work));
  }

  /** A transaction that is safe to repeat and costly to lose: it waits out a short outage. */
  public void inPersistentTransaction(Consumer<Sql> work) {
    persistently(work, this::inTransaction);
  }

  /** The same for one statement, which then takes one round trip. */
  public void callPersistently(Consumer<Sql> work) {
    persistently(work, this::call);
  }

  private static void persistently(Consumer<Sql> work, Consumer<Function<Sql, Boolean>> runner) {
    Retry.of("database", Persistence.CONFIG)
        .executeRunnable(
            () ->
                runner.accept(
                    sql -> {
                      work.accept(sql);
                      return true;
                    }));
  }

  /** Apart, so that only a function which needs it loads the library. */
  private static final class Persistence {
    static final RetryConfig CONFIG =
        RetryConfig.custom()
            .maxAttempts(8)
            .intervalFunction(
                IntervalFunction.ofExponentialRandomBackoff(
                    Duration.ofMillis(300), 2, Duration.ofSeconds(2)))
            .retryExceptions(Outage.class)
            .build();
  }

  /** A transaction whose statements may be slow, because they grow with the data. */
  public <T> T inLongTransaction(Function<Sql, T> work) {
    return withConnection(
        connection -> {
          connection.setAutoCommit(false);
          // Still under the short deadline, so that a server that hangs is noticed at once.
          new Sql(connection)
              .statement(
                  "SET LOCAL lock_timeout = 0; SET LOCAL statement_timeout = "
                      + LONG_STATEMENT_DEADLINE.toMillis())
              .update();
          connection.setNetworkTimeout(
              Runnable::run, (int) LONG_STATEMENT_DEADLINE.plusSeconds(1).toMillis());
          return transact(connection, work);
        });
  }

  /** The pool itself, for a library that brings its own SQL. */
  public DataSource dataSource() {
    return pool;
  }

  @Override
  public void close() {
    pool.close();
  }

  private static <T> T transact(Connection connection, Function<Sql, T> work) throws SQLException {
    // The pool rolls back what is uncommitted, and restores the connection's settings.
    connection.setAutoCommit(false);
    T result = work.apply(new Sql(connection));
    connection.commit();
    return result;
  }

  private <T> T withConnection(Work<T> work) {
    long queuedNanos = System.nanoTime();
    awaitTurn();
    try {
      // Whoever queued behind a failed connection would only wait out the same deadline again.
      if (lastUnreachableNanos - queuedNanos > 0) {
        throw new Outage("The database", null);
      }
      try (Connection connection = connect()) {
        connectSeconds = 0;
        connection.setNetworkTimeout(Runnable::run, networkTimeoutMillis);
        return work.run(connection);
      } catch (SQLException e) {
        throw translated(e);
      } catch (Sql.Failure e) {
        throw translated(e.reason());
      }
    } finally {
      turn.unlock();
    }
  }

  /**
   * Only an instance's first attempt gets longer, since it also loads the driver and sets up the
   * Cloud SQL connector.
   */
  private Connection connect() throws SQLException {
    while (true) {
      try {
        return pool.getConnection();
      } catch (SQLTransientConnectionException late) {
        connectSeconds -= CONNECT_DEADLINE.toSeconds();
        if (connectSeconds <= 0) {
          throw late;
        }
      }
    }
  }

  private void awaitTurn() {
    if (turn.isHeldByCurrentThread()) {
      throw new IllegalStateException("A call inside a call would wait for its own connection.");
    }
    try {
      if (!turn.tryLock(maxQueueWait.toMillis(), TimeUnit.MILLISECONDS)) {
        throw new Outage("The database", null);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new Outage("The database", e);
    }
  }

  private RuntimeException translated(SQLException e) {
    String state = Objects.requireNonNullElse(e.getSQLState(), "08000");
    String stateClass = state.substring(0, 2);
    if (stateClass.equals("08") || e instanceof SQLTransientConnectionException) {
      lastUnreachableNanos = System.nanoTime();
      return new Outage("The database", e);
    }
    return PASSING_FAILURES.contains(stateClass) || PASSING_STATES.contains(state)
        ? new Outage("The database", e)
        : new IllegalStateException("A statement failed with SQLSTATE " + e.getSQLState(), e);
  }

  private interface Work<T> {
    T run(Connection connection) throws SQLException;
  }
}
