package dev.talentwire.alerts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.talentwire.mail.SendOutcome.Result;
import dev.talentwire.testing.Race;
import dev.talentwire.work.WorkKind;
import dev.talentwire.work.WorkPage;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RateAndQuotaTest extends OneSearch {
  @Test
  void pastTheSendingRateAMailIsPutOffWithoutUsingUpATry() {
    saveMoreSearchesForCooks(2);
    alerts.save(acme, "Nobody", "zzq");
    board.add("Ann", "Cook");

    worker("MAILS_PER_MINUTE", "1").accept(alerts.run());

    assertThat(offered).hasSize(1);
    assertThat(
            database.values(
                """
                SELECT concat_ws(' ', tries, round(extract(epoch FROM due_at - next_turn) / 60)) AS value
                FROM work, mail_pace WHERE outcome IS NULL ORDER BY due_at
                """))
        .containsExactly("0 0", "0 1");
    assertThat(database.values("SELECT work_id AS value FROM candidate_lists")).hasSize(1);
  }

  @Test
  void instancesShareTheSendingRate() {
    saveMoreSearchesForCooks(3);
    board.add("Ann", "Cook");
    List<UUID> searches = alerts.run().subjects();
    Instant start = Instant.now();

    Race.run(
        2,
        i -> {
          worker("MAILS_PER_MINUTE", "120")
              .accept(new WorkPage(WorkKind.ALERT, searches.subList(2 * i, 2 * i + 2)));
          return true;
        });

    assertThat(offered).hasSize(4);
    assertThat(Instant.now()).isAfter(start.plusMillis(1490));
  }

  @Test
  void whoHidesWhileAMailWaitsForItsTurnIsLeftOutOfIt() {
    saveMoreSearchesForCooks(1);
    String ann = board.add("Ann", "Cook");
    String bob = board.add("Bob", "Cook");
    server =
        mail -> {
          board.add("Bob", "Cook", Map.of("visibility", "hidden"));
          return Result.ACCEPTED;
        };

    worker("MAILS_PER_MINUTE", "30").accept(alerts.run());

    assertThat(listed()).containsExactly(Set.of(ann, bob), Set.of(ann));
  }

  @Test
  void aUsedUpQuotaPausesEveryInstanceAndFailsNothing() {
    board.add("Ann", "Cook");
    server = mail -> Result.OVER_QUOTA;
    deliver(alerts.run());
    server = mail -> Result.ACCEPTED;
    worker = worker();

    IntStream.range(0, 15).forEach(i -> sweep());
    assertThat(offered).hasSize(1);
    assertThat(queue.reasons()).singleElement().asString().startsWith("Mail is paused");

    database.update("UPDATE mail_pace SET paused_until = now()");
    sweep();
    assertThat(alerts.states()).containsExactly("sent");
    assertThat(database.values("SELECT sum(sent) AS value FROM mail_counts")).containsExactly("1");
  }

  @Test
  void retryingARunEndsThePauseAndMakesAllThatWaitedDue() {
    board.add("Ann", "Cook");
    server = mail -> Result.OVER_QUOTA;
    deliver(alerts.run());
    database.update(
        "INSERT INTO notices (recipient, template, model) VALUES ('a@acme.example', 'erased', '{}')");
    database.update("UPDATE work SET due_at = now() + interval '1 hour', reason = 'Paused.'");

    database.values("SELECT retry_run(id) AS value FROM runs");

    assertThat(database.values("SELECT due_at <= now() AS value FROM work"))
        .containsExactly("t", "t");
    assertThat(database.values("SELECT paused_until IS NULL AS value FROM mail_pace"))
        .containsExactly("t");
  }

  @Test
  void alertsStopATwentiethShortOfAStatedQuotaUntilADayHasPassed() {
    saveMoreSearchesForCooks(29);
    board.add("Ann", "Cook");
    worker = worker("MAILS_PER_DAY", "20");

    deliver(alerts.run());
    sweep();
    assertThat(offered).hasSize(19);

    database.update("UPDATE mail_counts SET hour = hour - interval '25 hours'");
    sweep();
    assertThat(alerts.states()).hasSize(30).containsOnly("sent");
  }

  @ParameterizedTest
  @CsvSource({"Daily SMTP relay limit exceeded, 5", "Hourly limit exceeded, 10"})
  void aDailyQuotaIsLearntFromTheRelaysRefusal(String refusal, int sentDaysLater) {
    saveMoreSearchesForCooks(9);
    board.add("Ann", "Cook");
    database.update("INSERT INTO mail_counts VALUES (date_trunc('hour', now()), 1000)");
    server = mail -> Result.OVER_QUOTA;
    serversWords = refusal;
    deliver(alerts.run());
    server = mail -> Result.ACCEPTED;
    offered.clear();

    database.update(
        """
        UPDATE mail_pace SET paused_until = NULL, daily_quota_met_at = daily_quota_met_at - interval '3 days';
        UPDATE mail_counts SET hour = hour - interval '3 days';
        INSERT INTO mail_counts VALUES (date_trunc('hour', now()), 945)
        """);
    sweep();

    assertThat(offered).hasSize(sentDaysLater);
  }
}
