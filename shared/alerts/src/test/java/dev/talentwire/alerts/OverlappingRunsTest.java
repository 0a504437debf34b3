package dev.talentwire.alerts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.talentwire.mail.SendOutcome.Result;
import dev.talentwire.work.WorkPage;
import dev.talentwire.work.WorkQueue;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OverlappingRunsTest extends OneSearch {
  @Test
  void missedRunsComeInOneMail() {
    String ann = board.add("Ann", "Cook");
    var missed = alerts.run();
    String bob = board.add("Bob", "Cook");

    deliver(alerts.run());
    deliver(missed);

    assertThat(listed()).containsExactly(Set.of(ann, bob));
    assertThat(alerts.states()).containsExactly("skipped", "sent");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "DELETE FROM searches",
        "UPDATE searches SET alert_on = false",
        "UPDATE accounts SET suspended_at = now()"
      })
  void anAlertThatEndsAfterTheRunStartedSendsNothing(String ending) {
    board.add("Ann", "Cook");
    var run = alerts.run();
    database.update(ending);

    deliver(run);

    assertThat(offered).isEmpty();
    assertThat(alerts.states()).containsExactly("skipped");
  }

  @Test
  void aMailThatMayHaveArrivedGoesAgainAsItselfBeforeAnyNewerOne() {
    String ann = board.add("Ann", "Cook");
    server = mail -> Result.UNANSWERED;
    deliver(alerts.run());
    server = mail -> Result.ACCEPTED;
    String bob = board.add("Bob", "Cook");

    deliver(alerts.run());
    sweep();

    assertThat(listed()).containsExactly(Set.of(ann), Set.of(ann), Set.of(bob));
    assertThat(offered.get(1).id())
        .isEqualTo(offered.get(0).id())
        .isNotEqualTo(offered.get(2).id());
  }

  @Test
  void aFailedRunIsNotRetriedOnceALaterMailMayHaveListedItsPeople() {
    board.add("Ann", "Cook");
    server = mail -> Result.REFUSED;
    deliver(alerts.run());
    server = mail -> Result.UNANSWERED;
    deliver(alerts.run());
    sweep();

    assertThat(
            database.values(
                "SELECT retry_run(id) AS value FROM (SELECT id FROM runs ORDER BY batch) r"))
        .containsExactly("0", "1");
  }

  @Test
  void aNewerDeliveryWaitsWhileAnOlderOneIsLeased() {
    String ann = board.add("Ann", "Cook");
    WorkPage older = alerts.run();
    database.owner().call(sql -> new WorkQueue(sql).claim(older));
    String bob = board.add("Bob", "Cook");

    deliver(alerts.run());
    assertThat(offered).isEmpty();
    sweep();
    sweep();

    assertThat(listed()).containsExactly(Set.of(ann), Set.of(bob));
  }
}
