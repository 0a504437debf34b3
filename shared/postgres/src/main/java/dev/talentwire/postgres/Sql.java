package dev.talentwire.postgres;

import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;

/** The connection, for the length of one call or transaction. */
public final class Sql {

  private final Connection connection;

  Sql(Connection connection) {
    this.connection = connection;
  }

  /** A statement whose parameters have names, such as {@code :accountId}. */
  public Statement statement(String text) {
    return new Statement(connection, text);
  }

  /** Gives each later statement of this transaction less than the usual time. */
  public void allow(Duration time) {
    // To PostgreSQL, 0 is no limit.
    statement("SET LOCAL statement_timeout = " + Math.max(1, time.toMillis())).update();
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
