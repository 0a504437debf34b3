package dev.talentwire.postgres;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Runs statements with bound parameters. An {@link Instant}, an {@link Optional} and a collection
 * bind as themselves; a collection is a text array, which the statement can cast further.
 */
public final class Sql {
  private static final String QUERY_CANCELED = "57014";

  private final Connection connection;

  Sql(Connection connection) {
    this.connection = connection;
  }

  /** A statement whose parameters have names, such as {@code :accountId}. */
  public Statement statement(String text) {
    return new Statement(connection, text);
  }

  /** Runs a statement that gives no rows, and returns how many it changed. */
  public int update(String statement, @Nullable Object... parameters) {
    try (PreparedStatement prepared = connection.prepareStatement(statement)) {
      bind(prepared, parameters);
      return prepared.executeUpdate();
    } catch (SQLException e) {
      throw new Failure(e);
    }
  }

  /** Every row. */
  public <T> List<T> list(
      String statement, Function<Row, T> reader, @Nullable Object... parameters) {
    try (PreparedStatement prepared = connection.prepareStatement(statement)) {
      bind(prepared, parameters);
      try (ResultSet results = prepared.executeQuery()) {
        var rows = new ArrayList<T>();
        var row = new Row(results);
        while (results.next()) {
          rows.add(reader.apply(row));
        }
        return rows;
      }
    } catch (SQLException e) {
      throw new Failure(e);
    }
  }

  /**
   * Every row of a statement whose cost a user's query decides. Past the deadline it throws {@link
   * OutOfTime}, where any other statement is an outage.
   */
  public <T> List<T> search(
      String statement, Function<Row, T> reader, @Nullable Object... parameters) {
    try {
      return list(statement, reader, parameters);
    } catch (Failure failure) {
      throw QUERY_CANCELED.equals(failure.reason().getSQLState())
          ? new OutOfTime(failure.reason())
          : failure;
    }
  }

  /** Gives each later statement of this transaction less than the usual time. */
  public void allow(Duration time) {
    // To PostgreSQL, 0 is no limit.
    statement("SET LOCAL statement_timeout = " + Math.max(1, time.toMillis())).update();
  }

  /** The first row, if there is one. */
  public <T> Optional<T> first(
      String statement, Function<Row, T> reader, @Nullable Object... parameters) {
    return list(statement, reader, parameters).stream().findFirst();
  }

  /** The row of a statement that always gives one. */
  public <T> T one(String statement, Function<Row, T> reader, @Nullable Object... parameters) {
    return first(statement, reader, parameters).orElseThrow();
  }

  /** Whether the statement gives any row. */
  public boolean exists(String statement, @Nullable Object... parameters) {
    return first(statement, row -> true, parameters).isPresent();
  }

  private void bind(PreparedStatement prepared, @Nullable Object[] parameters) throws SQLException {
    for (int i = 0; i < parameters.length; i++) {
      Object value =
          parameters[i] instanceof Optional<?> optional ? optional.orElse(null) : parameters[i];
      if (value instanceof Instant instant) {
        value = instant.atOffset(ZoneOffset.UTC);
      } else if (value instanceof Collection<?> items) {
        value =
            connection.createArrayOf(
                "text", items.stream().map(String::valueOf).toArray(String[]::new));
      }
      prepared.setObject(i + 1, value);
    }
  }

  /** Carries a failure to {@link Database}, which tells an outage from a bug. */
  static final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final SQLException reason;

    Failure(SQLException reason) {
      super(reason);
      this.reason = reason;
    }

    SQLException reason() {
      return reason;
    }
  }
}
