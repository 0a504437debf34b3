package dev.talentwire.sweepdatabase;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.doAnswer;
import static org.mockito.Mockito.doThrow;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import dev.talentwire.alerts.Timetable;
import dev.talentwire.pubsub.Message;
import dev.talentwire.pubsub.Topics;
import dev.talentwire.runtime.Json;
import dev.talentwire.runtime.Outage;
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
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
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
  void anOutboxRowStaysUntilPubSubHasAcknowledgedIt() {
    database.update(
        "INSERT INTO outbox (topic, data, correlation_id) VALUES ('t', 'one', 'c1'), ('t', 'two', NULL)");
    when(topics.tryPublishAll(any())).thenReturn(List.of(true, false)).thenReturn(List.of(true));

    sweep();
    verify(topics)
        .tryPublishAll(
            List.of(
                new Message("t", "one", Map.of("correlationId", "c1")),
                new Message("t", "two", Map.of())));
    assertThat(database.values("SELECT data AS value FROM outbox")).containsExactly("two");

    sweep();
    assertThat(database.values("SELECT data AS value FROM outbox")).isEmpty();
  }

  @Test
  void revivesWhatIsOverdueAndFailsWhatIsExhausted() {
    Employer acme = Employer.open(database, "acme.example");
    IntStream.range(0, 5).forEach(i -> alerts.save(acme, "Cooks", "cook"));
    alerts.run();
    database.update(
        "UPDATE deliveries SET next_attempt_at = now() - make_interval(secs => 9 - id) WHERE id < 5");
    database.update("UPDATE deliveries SET state = 'widening' WHERE id = 2");
    database.update("UPDATE deliveries SET attempt = 13 WHERE id = 3");
    database.update("UPDATE deliveries SET give_up_at = now() WHERE id = 4");
    var published = new ArrayList<Message>();
    doThrow(new Outage("Pub/Sub", null))
        .doAnswer(call -> published.addAll(call.getArgument(0)))
        .when(topics)
        .publishAll(any());

    sweep();
    sweep();
    sweep();

    assertThat(published)
        .extracting(Message::topic, Message::data)
        .containsExactly(
            tuple("alerts-due", "{\"deliveryId\":\"1\"}"),
            tuple("alerts-empty", "{\"deliveryId\":\"2\"}"));
    assertThat(alerts.states())
        .containsExactly("pending", "widening", "failed", "failed", "pending");
  }

  @Test
  void forgetsOnlyTheChangesThatEveryAlertHasCovered() {
    alerts.save(Employer.open(database, "acme.example"), "Cooks", "cook");
    for (String person : List.of("Ann", "Bob")) {
      new Board(database).add(person, "Cook");
      alerts.run();
    }
    database.update("UPDATE searches SET covered_batch = 1");
    sweep();
    assertThat(database.values("SELECT batch AS value FROM changes")).hasSize(2);

    database.update("UPDATE runs SET started_at = now() - interval '2 hours'");
    sweep();
    assertThat(database.values("SELECT batch AS value FROM changes")).containsExactly("2");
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

    database.update("UPDATE deliveries SET state = 'empty'");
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
  void revivesJobAlertsAndCrawlsThatWereLost() {
    var jobs = new Jobs(database);
    jobs.post("Cook");
    jobs.subscribe("ann@example.com", "cook", "morning");
    jobs.run("morning");
    database.values("SELECT 1 AS value FROM open_crawl(gen_random_uuid(), false)");
    Stream.of("job_deliveries", "crawl_tasks")
        .forEach(table -> database.update("UPDATE " + table + " SET next_attempt_at = now()"));
    var published = new ArrayList<Message>();
    doAnswer(call -> published.addAll(call.getArgument(0))).when(topics).publishAll(any());
    sweep();

    assertThat(published).extracting(Message::topic).containsExactly("job-alerts-due", "feeds-due");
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
