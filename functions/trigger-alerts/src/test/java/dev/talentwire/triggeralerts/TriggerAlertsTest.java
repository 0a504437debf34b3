package dev.talentwire.triggeralerts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.doAnswer;
import static org.mockito.Mockito.mock;

import dev.talentwire.pubsub.Topics;
import dev.talentwire.runtime.Fields;
import dev.talentwire.runtime.Message;
import dev.talentwire.runtime.Outage;
import dev.talentwire.testing.Alerts;
import dev.talentwire.testing.Client;
import dev.talentwire.testing.Employer;
import dev.talentwire.testing.Jobs;
import dev.talentwire.testing.QueuedWork;
import dev.talentwire.testing.Race;
import dev.talentwire.testing.TestDatabase;
import dev.talentwire.testing.Wired;
import dev.talentwire.work.WorkKind;
import dev.talentwire.work.WorkPage;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class TriggerAlertsTest {
  /** Sunday in UTC, and Monday morning in Auckland. */
  private static final Instant FIRED = Instant.parse("2024-06-02T19:00:00Z");

  @RegisterExtension final TestDatabase database = new TestDatabase();

  private final Topics topics = mock(Topics.class);
  private final List<List<Message>> pages = new CopyOnWriteArrayList<>();
  private Employer acme;

  @BeforeEach
  void start() {
    acme = Employer.open(database, "acme.example");
    doAnswer(call -> pages.add(call.getArgument(0))).when(topics).publishAll(any());
  }

  @Test
  void takesTheSearchesOfItsSlotAndOfTheWeekdayInTheDeploymentsZone() {
    save(1, "due", "morning", "{MON,THU}", true);
    save(1, "sunday", "morning", "{SUN}", true);
    save(1, "later", "afternoon", "{MON}", true);
    save(1, "off", "morning", "{MON}", false);

    assertThat(fire()).isEqualTo(204);

    assertThat(database.values("SELECT date AS value FROM runs")).containsExactly("2024-06-03");
    assertThat(database.values("SELECT name AS value FROM work JOIN searches s ON s.id = subject"))
        .containsExactly("due");
    assertThat(pages)
        .containsExactly(
            List.of(
                new Message(
                    "alerts-due",
                    new QueuedWork(database).open(WorkKind.ALERT).message().data(),
                    Map.of())));
  }

  @Test
  void firingAtOnceOpensOneRun() {
    save(3, "due", "morning", "{MON}", true);

    assertThat(Race.run(4, i -> fire())).containsOnly(204);

    assertThat(new Alerts(database).states()).hasSize(3);
    assertThat(database.values("SELECT batch AS value FROM open_batch")).containsExactly("2");
  }

  @Test
  void aTriggerThatDiesHalfwayFinishesWhenItsMessageComesAgain() {
    save(7250, "due", "morning", "{MON}", true);
    doAnswer(call -> null)
        .doThrow(new Outage("Pub/Sub", null))
        .doAnswer(call -> pages.add(call.getArgument(0)))
        .when(topics)
        .publishAll(any());

    assertThat(fire()).isEqualTo(503);
    database.update("UPDATE work SET tries = 1 WHERE id <= 400");
    assertThat(fire()).isEqualTo(204);

    assertThat(subjects(WorkKind.ALERT)).hasSize(6850).doesNotHaveDuplicates();
    assertThat(pages.stream().flatMap(List::stream)).hasSize(69);
  }

  @Test
  void matchesEachDistinctJobSearchOnceAndABrokenOneHoldsUpNobody() {
    var jobs = new Jobs(database);
    jobs.subscribe("bob@example.com", "(cook", "morning");
    IntStream.range(0, 6)
        .forEach(i -> jobs.subscribe(i % 3 + "@example.com", i < 3 ? "cook" : "baker", "morning"));
    jobs.post("Cook", "Baker", "Welder");

    assertThat(List.of(fire(), fire())).containsOnly(204);

    assertThat(database.values("SELECT job_id AS value FROM job_matches")).hasSize(2);
    assertThat(subjects(WorkKind.JOB_ALERT).distinct()).hasSize(4);
  }

  private Stream<UUID> subjects(WorkKind kind) {
    return pages.stream()
        .flatMap(List::stream)
        .flatMap(message -> WorkPage.read(Fields.parse(message.data()), kind).subjects().stream());
  }

  private int fire() {
    var function =
        new TriggerAlertsFunction(
            Wired.settings("TIME_ZONE", "Pacific/Auckland"),
            database.connectAs("trigger-alerts"),
            topics);
    return Client.push(function, Map.of("slot", "morning"), Map.of(), FIRED).status();
  }

  private void save(int count, String name, String slot, String days, boolean on) {
    database.update(
        """
        INSERT INTO searches (recruiter_id, name, query, slot, days, widen, alert_on, covered_batch)
        SELECT ?, ?, 'cook', ?, ?::text[], true, ?, 0 FROM generate_series(1, ?)
        """,
        acme.recruiterId(),
        name,
        slot,
        days,
        on,
        count);
  }
}
