package dev.talentwire.alerts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.talentwire.mail.SendOutcome;
import dev.talentwire.testing.Wired;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DeliveryClaimsTest extends OneSearch {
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
    var first = alerts.run();
    server =
        mail -> {
          throw new IllegalStateException("killed before the mark");
        };
    assertThatThrownBy(() -> deliver(first)).hasMessage("killed before the mark");
    server = mail -> SendOutcome.Result.ACCEPTED;
    String bob = board.add("Bob", "Cook");
    var second = alerts.run();

    deliver(first);
    alerts.expireLeasesAndWaits();
    deliver(second);
    assertThat(offered).hasSize(1);
    deliver(first);
    deliver(second);

    assertThat(listed()).containsExactly(Set.of(ann), Set.of(ann), Set.of(bob));
    assertThat(offered.get(1).id())
        .isEqualTo(offered.get(0).id())
        .isNotEqualTo(offered.get(2).id());
  }

  @Test
  void aDeliveryIsLeasedOnlyAtItsStageAndToOneWorkerAtATime() {
    alerts.run();

    assertThat(claim(1, Lease.Stage.WIDENING)).isEmpty();
    assertThat(claim(1, Lease.Stage.MATCHING)).map(Lease::attempt).contains(1);
    assertThat(claim(1, Lease.Stage.MATCHING)).isEmpty();
    alerts.expireLeasesAndWaits();
    assertThat(claim(1, Lease.Stage.MATCHING)).map(Lease::attempt).contains(2);
  }

  @Test
  void aNewerDeliveryWaitsWhileAnOlderOneIsLeasedAndThenTakesItsPlace() {
    alerts.run();
    claim(1, Lease.Stage.MATCHING);
    alerts.run();

    assertThat(claim(2, Lease.Stage.MATCHING)).isEmpty();
    alerts.expireLeasesAndWaits();
    assertThat(claim(2, Lease.Stage.MATCHING)).map(Lease::attempt).contains(1);
    assertThat(alerts.states()).containsExactly("skipped", "pending");
  }

  private Optional<Lease<SavedSearch>> claim(long deliveryId, Lease.Stage stage) {
    var claims = new DeliveryClaims<>(new ResumeAlert(Wired.settings()));
    return database.owner().inTransaction(tx -> claims.claim(tx, deliveryId, stage));
  }
}
