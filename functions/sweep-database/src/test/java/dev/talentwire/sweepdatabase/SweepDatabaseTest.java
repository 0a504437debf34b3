package dev.talentwire.sweepdatabase;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;

import dev.talentwire.alerts.Timetable;
import dev.talentwire.pubsub.Topics;
import dev.talentwire.runtime.Json;
import dev.talentwire.runtime.Message;
import dev.talentwire.testing.Alerts;
import dev.talentwire.testing.Board;
import dev.talentwire.testing.Client;
import dev.talentwire.testing.Employer;
import dev.talentwire.testing.Jobs;
import dev.talentwire.testing.TestDatabase;
import dev.talentwire.testing.Wired;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SweepDatabaseTest {
  @RegisterExtension final TestDatabase database = new TestDatabase();

  private final Alerts alerts = new Alerts(database);
  private final Topics topics = mock(Topics.class);

  @Test
  void forgetsTheChangesOfRunsOverNinetyDaysOld() {
    for (String person : List.of("Ann", "Bob")) {
      new Board(database).add(person, "Cook");
      alerts.run();
    }
    database.update("UPDATE runs SET started_at = now() - interval '89 days'");
    sweep();
    assertThat(database.values("SELECT batch AS value FROM changes")).hasSize(2);

    database.update("UPDATE runs SET started_at = now() - interval '91 days' WHERE batch = 1");
    sweep();
    assertThat(database.values("SELECT batch AS value FROM changes")).containsExactly("2");
  }

  @Test
  void forgetsMailCountsAfter32Days() {
    database.update(
        "INSERT INTO mail_counts SELECT now() - days * interval '1 day', days FROM unnest('{31,33}'::int[]) days");
    sweep();

    assertThat(database.values("SELECT sent AS value FROM mail_counts")).containsExactly("31");
  }

  @Test
  void reportsARunThatDidNotHappenOrDoesNotEnd() {
    assertThat(reportAt("2024-01-01T07:31:00Z")).as("with no alert to miss").isEmpty();
    alerts.save(Employer.open(database, "acme.example"), "Cooks", "cook");
    database.update("UPDATE searches SET created_at = '2023-12-01'");

    assertThat(reportAt("2024-01-01T07:29:00Z")).isEmpty();
    assertThat(reportAt("2024-01-01T07:31:00Z")).containsExactly("run missed");

    alerts.run();
    database.update("UPDATE runs SET started_at = '2024-01-01T07:00:00Z'");
    assertThat(reportAt("2024-01-01T07:31:00Z")).isEmpty();
    assertThat(reportAt("2024-01-01T09:01:00Z")).containsExactly("run unfinished");

    database.update("UPDATE work SET outcome = 'empty', due_at = NULL");
    assertThat(reportAt("2024-01-01T09:01:00Z")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"2024-03-31, 2024-03-31T02:01:00Z", "2024-10-27, 2024-10-27T01:01:00Z"})
  void startsTheRunOfAnHourThatTheClocksSkipOrRepeat(String date, String time) {
    alerts.save(Employer.open(database, "acme.example"), "Cooks", "cook");
    database.update("UPDATE searches SET created_at = '2023-12-01'");

    reportAt(time, "TIME_ZONE", "Europe/Paris", "MORNING_TIME", "02:30");

    verify(topics)
        .publish(
            new Message(
                "alert-runs", Json.write(Map.of("slot", "morning", "date", date)), Map.of()));
  }

  private List<String> reportAt(String time, String... settings) {
    Clock clock = Clock.fixed(Instant.parse(time), ZoneOffset.UTC);
    return new RunWatch(
            database.connectAs("sweep-database"),
            topics,
            Timetable.of(Wired.settings(settings)),
            clock)
        .startMissedAndReport();
  }

  @Test
  void forgetsClosedJobsAndWhoNeverConfirmed() {
    var jobs = new Jobs(database);
    jobs.post("Cook", "Baker", "Welder");
    jobs.close("Baker");
    database.update("UPDATE jobs SET feed_id = NULL WHERE title <> 'Welder'");
    Stream.of("cook", "baker", "welder")
        .forEach(trade -> jobs.subscribe(trade + "@example.com", trade, "morning"));
    database.update(
        "UPDATE job_subscriptions SET confirmed_at = NULL WHERE criteria ->> 'query' <> 'cook'");
    database.update("UPDATE subscribers SET review_at = now() WHERE email <> 'welder@example.com'");
    database.update("UPDATE job_searches SET saved_at = now() - interval '2 hours'");
    sweep();

    assertThat(
            database.values(
                "SELECT title AS value FROM jobs UNION ALL SELECT email FROM subscribers UNION ALL SELECT key FROM job_searches"))
        .containsExactlyInAnyOrder(
            "Cook", "Welder", "cook@example.com", "welder@example.com", "cook", "welder");
  }

  private void sweep() {
    var function =
        new SweepDatabaseFunction(
            Wired.settings(), database.connectAs("sweep-database"), topics, Clock.systemUTC());
    assertThat(Client.push(function, Map.of()).status()).isEqualTo(204);
  }
}
