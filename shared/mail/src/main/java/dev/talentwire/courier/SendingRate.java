package dev.talentwire.courier;

import dev.talentwire.postgres.Database;
import dev.talentwire.runtime.Settings;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The operator's cap on the sending rate. Every instance that sends takes its turns from one row.
 */
final class SendingRate {
  private final Database database;
  private final Optional<Double> secondsApart;

  /** How long until a mail may go or, if that is not booked, until it should ask again. */
  record Turn(Duration after, boolean booked) {
    static final Turn NOW = new Turn(Duration.ZERO, true);
  }

  /** Reads MAILS_PER_MINUTE. Without it there is no cap. */
  SendingRate(Settings settings, Database database) {
    this.database = database;
    secondsApart =
        settings
            .optional("MAILS_PER_MINUTE")
            .map(given -> 60.0 / settings.positive("MAILS_PER_MINUTE"));
  }

  /**
   * Books the next turns, as far as they come within {@code maxWait}. The other mails are put off
   * behind all that were put off before them.
   */
  List<Turn> take(int count, Duration maxWait) {
    if (secondsApart.isEmpty() || count == 0) {
      return Collections.nCopies(count, Turn.NOW);
    }
    double apart = secondsApart.get();
    return database.call(
        sql ->
            sql.statement(
                    """
                    WITH pace AS (SELECT greatest(next_turn, now()) AS first FROM mail_pace FOR UPDATE),
                    taken AS (
                      SELECT first, booked, first + booked * :apart * interval '1 s' AS next
                      FROM pace, least(:count, greatest(0, floor((:maxWait - extract(epoch FROM first - now())) / :apart) + 1)) booked)
                    UPDATE mail_pace SET next_turn = next, last_turn = greatest(last_turn, next) + (:count - booked) * :apart * interval '1 s'
                    FROM taken
                    RETURNING booked::int, 1000 * extract(epoch FROM first - now()) AS first_millis,
                              1000 * extract(epoch FROM last_turn - now()) AS last_millis
                    """)
                .bind("apart", apart)
                .bind("count", count)
                .bind("maxWait", maxWait.toSeconds())
                .one(
                    row ->
                        IntStream.range(0, count)
                            .mapToObj(
                                i ->
                                    i < row.integer("booked")
                                        ? turn(row.number("first_millis"), i * apart, true)
                                        : turn(
                                            row.number("last_millis"), (i - count) * apart, false))
                            .toList()));
  }

  private static Turn turn(long millis, double moreSeconds, boolean booked) {
    return new Turn(Duration.ofMillis(millis + Math.round(1000 * moreSeconds)), booked);
  }
}
