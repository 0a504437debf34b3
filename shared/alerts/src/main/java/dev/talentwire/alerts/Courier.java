package dev.talentwire.alerts;

import dev.talentwire.mail.Mail;
import dev.talentwire.mail.Mailer;
import dev.talentwire.mail.SendOutcome;
import dev.talentwire.mail.SendingRate;
import dev.talentwire.postgres.Database;
import dev.talentwire.postgres.OutOfTime;
import dev.talentwire.postgres.Sql;
import dev.talentwire.runtime.Fields;
import dev.talentwire.runtime.Log;
import dev.talentwire.runtime.Outage;
import dev.talentwire.runtime.Problem;
import dev.talentwire.runtime.Push;
import dev.talentwire.runtime.Settings;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Takes one delivery from its lease to its outcome: record what is new, mail it, mark the row. The
 * connection is free while the mail goes.
 */
public final class Courier<O extends Lease.Owner> {
  private static final Duration MAX_WAIT_FOR_TURN = Duration.ofSeconds(30);

  private static final String SEARCH_NOT_RUN = "The search could not be run.";

  private final Database database;
  private final Mailer mailer;
  private final SendingRate sendingRate;
  private final Alert<O> alert;
  private final DeliveryClaims<O> claims;

  /** What is left to do once the connection is free. */
  private sealed interface NextStep<O extends Lease.Owner> {}

  private record Send<O extends Lease.Owner>(Lease<O> lease, Supplier<Mail> mail)
      implements NextStep<O> {}

  private record WaitForTurn<O extends Lease.Owner>(Duration turn) implements NextStep<O> {}

  /** Reads the sending rate from the settings. */
  public Courier(Settings settings, Database database, Mailer mailer, Alert<O> alert) {
    this.database = database;
    this.mailer = mailer;
    this.sendingRate = new SendingRate(settings);
    this.alert = alert;
    this.claims = new DeliveryClaims<>(alert);
  }

  /** The delivery that a message names. */
  public static long deliveryId(Push push) {
    Fields message = push.json();
    return message.need(
        "deliveryId",
        name ->
            message.optionalForm(
                name,
                text -> Optional.of(text).filter(id -> id.matches("\\d{1,18}")).map(Long::valueOf),
                "digits"));
  }

  /**
   * Does nothing if the delivery is not at this stage or cannot be leased now. True if it sent a
   * mail.
   */
  public boolean deliver(long deliveryId, Lease.Stage stage) {
    Optional<NextStep<O>> next = claimAndPrepare(deliveryId, stage, false);
    if (next.orElse(null) instanceof WaitForTurn<O> wait) {
      // The mail is composed again after the wait: a candidate may have hidden, or the alert ended.
      SendingRate.await(wait.turn());
      next = claimAndPrepare(deliveryId, stage, true);
    }
    if (!(next.orElse(null) instanceof Send<O> send)) {
      return false;
    }
    Lease<O> lease = send.lease();
    SendOutcome outcome = mailer.send(send.mail().get());
    // If the answer is not recorded the mail goes again, so this waits out a short outage.
    database.inPersistentTransaction(
        tx ->
            LeasedDelivery.lockIfStillLeased(tx, alert, lease)
                .ifPresent(delivery -> delivery.recordAnswer(outcome)));
    outcome.log(Map.of("deliveryId", deliveryId, "runId", lease.run().id()));
    return true;
  }

  private Optional<NextStep<O>> claimAndPrepare(
      long deliveryId, Lease.Stage stage, boolean hasTurn) {
    try {
      return database.inTransaction(
          tx -> claims.claim(tx, deliveryId, stage).flatMap(lease -> prepare(tx, lease, hasTurn)));
    } catch (Outage outage) {
      throw outage;
    } catch (OutOfTime late) {
      Log.warning("alert out of time", Map.of("deliveryId", deliveryId), null);
      fail(deliveryId, stage, OutOfTime.ADVICE);
    } catch (Problem refused) {
      Log.warning("alert refused", Map.of("deliveryId", deliveryId), null);
      fail(deliveryId, stage, SEARCH_NOT_RUN);
    } catch (RuntimeException broken) {
      Log.error("alert failed", Map.of("deliveryId", deliveryId), broken);
      fail(deliveryId, stage, SEARCH_NOT_RUN);
    }
    return Optional.empty();
  }

  /**
   * Claims the delivery again in order to fail it: the failed search rolled the first claim back.
   */
  private void fail(long deliveryId, Lease.Stage stage, String reason) {
    database.inPersistentTransaction(
        tx ->
            claims
                .claim(tx, deliveryId, stage)
                .ifPresent(
                    lease ->
                        new LeasedDelivery<>(tx, alert, lease)
                            .finishAsFailed(alert.turnOffIfUnrunnable(tx, lease).orElse(reason))));
  }

  private Optional<NextStep<O>> prepare(Sql tx, Lease<O> lease, boolean hasTurn) {
    var delivery = new LeasedDelivery<>(tx, alert, lease);
    Optional<Supplier<Mail>> mail = alert.compose(tx, lease);
    if (mail.isEmpty()) {
      if (alert.widens(lease)) {
        delivery.handOverToWidening();
      } else {
        delivery.finishAsEmpty();
      }
      return Optional.empty();
    }
    Optional<Duration> turn =
        hasTurn ? Optional.of(Duration.ZERO) : sendingRate.takeTurn(tx, MAX_WAIT_FOR_TURN);
    if (turn.filter(Duration::isZero).isPresent()) {
      delivery.markInDoubt();
      return Optional.of(new Send<>(lease, mail.get()));
    }
    // With a turn this worker comes back itself, and the time set here only matters if it dies.
    delivery.releaseUncounted(
        turn.isPresent() ? Instant.now().plus(Mailer.LEASE) : sendingRate.putOff(tx));
    return turn.map(WaitForTurn::new);
  }
}
