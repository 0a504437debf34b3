package dev.talentwire.courier;

import dev.talentwire.mail.SendOutcome;
import dev.talentwire.postgres.Database;
import dev.talentwire.postgres.Row;
import dev.talentwire.postgres.Sql;
import dev.talentwire.runtime.Log;
import dev.talentwire.runtime.Settings;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The relay's quota, for all instances together. Mail rests when the relay says that it is used up,
 * and stops short of a known daily quota, which leaves a reserve for urgent mail.
 */
final class MailQuota {
  private static final double SHARE_BEFORE_RESERVE = 0.95;

  /**
   * A refusal after fewer mails says more of another sender on the same account than of a quota.
   */
  private static final int SMALLEST_LEARNT_QUOTA = 200;

  private static final Pattern DAILY = Pattern.compile("(?i)\\b(daily|day|24 hours)\\b");

  private final Database database;
  private final Optional<Integer> statedQuota;

  /** How many mails may go now, and how long and why the others wait. */
  record Allowance(int count, Duration othersWait, String reason) {}

  /** Reads MAILS_PER_DAY. Without it, the quota is what was sent before the relay last named it. */
  MailQuota(Settings settings, Database database) {
    this.database = database;
    statedQuota =
        settings.optional("MAILS_PER_DAY").map(given -> settings.positive("MAILS_PER_DAY"));
  }

  /** Counts as sent the mails that it allows. Urgent ones are always allowed. */
  Allowance take(int wanted, boolean urgent) {
    return database.call(
        sql -> {
          // The count comes first, so that two instances never take the same last mails.
          Allowance allowance =
              sql.statement(
                      """
                      WITH counted AS (
                        INSERT INTO mail_counts VALUES (date_trunc('hour', now()), :wanted)
                        ON CONFLICT (hour) DO UPDATE SET sent = mail_counts.sent + excluded.sent RETURNING *)
                      SELECT c.sent - :wanted + (SELECT coalesce(sum(sent), 0) FROM mail_counts
                                                 WHERE hour >= c.hour - interval '24 hours' AND hour < c.hour) AS used,
                             (SELECT coalesce(sum(sent), 0) FROM mail_counts
                              WHERE hour > daily_quota_met_at - interval '25 hours' AND hour <= daily_quota_met_at
                                AND daily_quota_met_at > now() - interval '30 days') AS learnt_quota,
                             ceil(greatest(extract(epoch FROM paused_until - now()), 0)) AS paused_seconds,
                             ceil(extract(epoch FROM c.hour + interval '1 hour' - now())) AS seconds_left_in_hour
                      FROM counted c, mail_pace
                      """)
                  .bind("wanted", wanted)
                  .one(row -> urgent ? new Allowance(wanted, Duration.ZERO, "") : of(row, wanted));
          giveBack(sql, wanted - allowance.count());
          return allowance;
        });
  }

  /** Takes mails that did not go after all out of the count. */
  static void giveBack(Sql sql, long mails) {
    if (mails > 0) {
      sql.statement(
              "UPDATE mail_counts SET sent = sent - :mails WHERE hour = (SELECT max(hour) FROM mail_counts)")
          .bind("mails", mails)
          .update();
    }
  }

  /** Rests for as long again as the relay has been refusing: at least a minute, at most 30. */
  static void pause(Sql tx, SendOutcome refusal) {
    int paused =
        tx.statement(
                """
                UPDATE mail_pace SET (paused_since, paused_until) = (
                    SELECT since, now() + least(greatest(now() - since, '1 minute'), '30 minutes')
                    FROM (SELECT CASE WHEN paused_until > now() - interval '5 minutes' THEN paused_since ELSE now() END) pause (since)),
                  daily_quota_met_at = CASE WHEN :daily AND coalesce(daily_quota_met_at < now() - interval '1 day', true)
                                            THEN now() ELSE daily_quota_met_at END
                WHERE coalesce(paused_until <= now(), true)
                """)
            .bind("daily", DAILY.matcher(refusal.reason()).find())
            .update();
    if (paused > 0) {
      Log.error("mail paused", Map.of("reason", refusal.reason()), null);
    }
  }

  private Allowance of(Row row, int wanted) {
    if (row.number("paused_seconds") > 0) {
      return new Allowance(
          0,
          Duration.ofSeconds(row.number("paused_seconds")),
          "Mail is paused, because the mail server says that its quota is used up.");
    }
    int left =
        statedQuota
            .or(
                () ->
                    Optional.of(row.integer("learnt_quota"))
                        .filter(n -> n >= SMALLEST_LEARNT_QUOTA))
            .map(quota -> (int) (quota * SHARE_BEFORE_RESERVE) - row.integer("used"))
            .orElse(wanted);
    return new Allowance(
        Math.max(0, Math.min(left, wanted)),
        Duration.ofSeconds(row.number("seconds_left_in_hour")),
        "The day's quota of mail is used up, but for the reserve for sign-in links.");
  }
}
