package dev.talentwire.mail;

import dev.talentwire.postgres.Sql;
import dev.talentwire.runtime.Outage;
import dev.talentwire.runtime.Settings;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/**
 * The operator's cap on the sending rate. Every instance that sends takes its turns from one row.
 */
public final class SendingRate {
  private final Optional<Double> secondsApart;

  /** Reads MAILS_PER_MINUTE. Without it there is no cap. */
  public SendingRate(Settings settings) {
    secondsApart =
        settings
            .optional("MAILS_PER_MINUTE")
            .map(given -> 60.0 / settings.positive("MAILS_PER_MINUTE"));
  }

  /**
   * Takes the next turn and tells how long until it, or takes none if that wait would be longer
   * than {@code maxWait}.
   */
  public Optional<Duration> takeTurn(Sql sql, Duration maxWait) {
    if (secondsApart.isEmpty()) {
      return Optional.of(Duration.ZERO);
    }
    return sql.statement(
            """
        UPDATE mail_pace SET next_turn = greatest(next_turn, now()) + make_interval(secs => :secondsApart)
        WHERE next_turn <= now() + make_interval(secs => :maxWaitSeconds)
        RETURNING 1000 * (extract(epoch FROM next_turn - clock_timestamp()) - :secondsApart) AS millis
        """)
        .bind("secondsApart", secondsApart.get())
        .bind("maxWaitSeconds", maxWait.toSeconds())
        .first(row -> Duration.ofMillis(Math.max(0, row.number("millis"))));
  }

  /**
   * Books the time at which a mail that got no turn should ask again, after all that were put off
   * before it.
   */
  public Instant putOff(Sql sql) {
    return sql.statement(
            "UPDATE mail_pace SET last_turn = greatest(last_turn, next_turn) + make_interval(secs => :secondsApart) RETURNING last_turn")
        .bind("secondsApart", secondsApart.orElse(0.0))
        .one(row -> row.instant("last_turn"));
  }

  /** Waits for a turn. The caller holds neither the connection nor a lease meanwhile. */
  public static void await(Duration turn) {
    try {
      Thread.sleep(turn.toMillis());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new Outage("The mail queue", e);
    }
  }
}
