package dev.talentwire.debitcredits;

import dev.talentwire.postgres.Database;
import dev.talentwire.runtime.Problem;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;

/** What an account spent, less refunds, on each of the last 30 days of the deployment's zone. */
record Usage(List<Day> days) {
  private static final int DAYS = 30;

  record Day(LocalDate date, long credits) {}

  static Usage of(Database database, UUID account, ZoneId zone) {
    LocalDate first = LocalDate.now(zone).minusDays(DAYS - 1L);
    List<Instant> midnights =
        IntStream.rangeClosed(0, DAYS)
            .mapToObj(day -> first.plusDays(day).atStartOfDay(zone).toInstant())
            .toList();
    List<Day> days =
        database.call(
            sql ->
                sql.statement(
                        """
        SELECT day, (SELECT coalesce(-sum(credits), 0) FROM credit_statement
                     WHERE account_id = a.id AND made_at >= midnights[day] AND made_at < midnights[day + 1]
                       AND kind IN ('debit', 'refund')) AS credits
        FROM accounts a, CAST(:midnights AS timestamptz[]) midnights, generate_series(1, :days) day
        WHERE a.id = :accountId ORDER BY day
        """)
                    .bind("midnights", midnights)
                    .bind("days", DAYS)
                    .bind("accountId", account)
                    .list(
                        row ->
                            new Day(first.plusDays(row.number("day") - 1), row.number("credits"))));
    if (days.isEmpty()) {
      throw Problem.notFound("account");
    }
    return new Usage(days);
  }
}
