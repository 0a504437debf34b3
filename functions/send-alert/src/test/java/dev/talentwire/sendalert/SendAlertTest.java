package dev.talentwire.sendalert;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.times;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.verifyNoInteractions;
import static org.mockito.Mockito.when;

import dev.talentwire.mail.Mailer;
import dev.talentwire.mail.SendOutcome;
import dev.talentwire.postgres.Database;
import dev.talentwire.pubsub.Topics;
import dev.talentwire.resumes.Document;
import dev.talentwire.resumes.Resumes;
import dev.talentwire.runtime.Message;
import dev.talentwire.testing.Alerts;
import dev.talentwire.testing.Board;
import dev.talentwire.testing.Client;
import dev.talentwire.testing.Employer;
import dev.talentwire.testing.Race;
import dev.talentwire.testing.TestDatabase;
import dev.talentwire.testing.Wired;
import dev.talentwire.work.WorkKind;
import dev.talentwire.work.WorkPage;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What the function adds to the courier, whose rules are tested beside it. */
class SendAlertTest {
  @RegisterExtension final TestDatabase database = new TestDatabase();

  private final Board board = new Board(database);
  private final Alerts alerts = new Alerts(database);
  private final Mailer mailer = mock(Mailer.class);
  private final Topics topics = mock(Topics.class);
  private SendAlertFunction function;

  @BeforeEach
  void start() {
    when(mailer.send(any(), any())).thenReturn(new SendOutcome(SendOutcome.Result.ACCEPTED, ""));
    alerts.save(Employer.open(database, "acme.example"), "Cooks", "cook");
    function = instance();
  }

  @Test
  void aMessageThatComesAgainOrAtOnceSendsOneMail() {
    board.add("Ann", "Cook");
    WorkPage page = alerts.run();
    List<SendAlertFunction> instances = List.of(function, instance(), instance());

    assertThat(Race.run(9, i -> Client.push(instances.get(i % 3), page.message().data()).status()))
        .containsOnly(204);
    deliver(page);

    verify(mailer).send(any(), any());
  }

  @Test
  void nothingNewGoesToWideningAsOnePage() {
    alerts.save(Employer.open(database, "other.example"), "Bakers", "baker");
    WorkPage page = alerts.run();

    deliver(page);
    deliver(page);

    var widening = new WorkPage(WorkKind.WIDENING, page.subjects());
    verify(topics)
        .tryPublishAll(List.of(new Message("alerts-empty", widening.message().data(), Map.of())));
    assertThat(alerts.states()).containsExactly("widening", "widening");
    assertThat(database.values("SELECT covered_batch AS value FROM searches")).containsOnly("0");
  }

  @Test
  void nothingNewWithoutWideningIsEmpty() {
    database.update("UPDATE searches SET widen = false");
    deliver(alerts.run());

    verifyNoInteractions(topics);
    assertThat(alerts.states()).containsExactly("empty");
  }

  @Test
  void aPageCostsItsOwnSearchesAndNotAllOfTheAccounts() {
    database.update(
        """
        INSERT INTO searches (id, recruiter_id, name, query, slot, days, widen, alert_on, covered_batch)
        SELECT gen_random_uuid(), recruiter_id, name, query, slot, days, widen, alert_on, covered_batch
        FROM searches, generate_series(1, 2000)
        """);
    board.add("Ann", "Cook");
    var page = new WorkPage(WorkKind.ALERT, alerts.run().subjects().subList(0, 20));
    database.update("ANALYZE searches, recruiters, accounts, work");
    long before = database.rowsRead("searches");

    deliver(page);

    verify(mailer, times(20)).send(any(), any());
    assertThat(database.rowsRead("searches") - before).isBetween(20L, 500L);
  }

  @Test
  void noResumeIsMissedWhileWritersRaceWithRuns() {
    database.update("UPDATE searches SET widen = false");
    List<List<String>> written =
        Race.run(
            4,
            runner -> {
              if (runner == 0) {
                IntStream.range(0, 15).forEach(i -> deliver(alerts.run()));
                return List.of();
              }
              Database own = database.connectAs("ingest-resume");
              return IntStream.range(0, 30)
                  .mapToObj(
                      i ->
                          own.inTransaction(
                              tx ->
                                  Resumes.lockForWriting(tx)
                                      .put(
                                          "career",
                                          runner + "-" + i,
                                          new Document(
                                              Board.resume("P" + runner + "x" + i, "Cook")),
                                          true,
                                          Instant.now())))
                  .map(stored -> stored.orElseThrow().candidateId().toString())
                  .toList();
            });
    deliver(alerts.run());

    assertThat(database.values("SELECT id AS value FROM delivered_candidates"))
        .containsExactlyInAnyOrderElementsOf(written.stream().flatMap(List::stream).toList());
  }

  private SendAlertFunction instance() {
    return new SendAlertFunction(
        Wired.settings(), database.connectAs("send-alert", Database::forAlerts), mailer, topics);
  }

  private void deliver(WorkPage page) {
    assertThat(Client.push(function, page.message().data()).status()).isEqualTo(204);
  }
}
