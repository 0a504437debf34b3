package dev.talentwire.alerts;

import dev.talentwire.mail.Mail;
import dev.talentwire.mail.Mailer;
import dev.talentwire.mail.Pace;
import dev.talentwire.mail.Sending;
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
  private static final Duration PATIENCE = Duration.ofSeconds(30);

  private static final String NOT_RUN = "The search could not be run.";

  private final Database database;
  private final Mailer mailer;
  private final Pace pace;
  private final Alert<O> alert;
  private final Claims<O> claims;

  /** What is left to do once the connection is free. */
  private sealed interface Next<O extends Lease.Owner> {}

  private record Send<O extends Lease.Owner>(Lease<O> lease, Supplier<Mail> mail)
      implements Next<O> {}

  private record Wait<O extends Lease.Owner>(Duration turn) implements Next<O> {}

  /** The mailer is the one part that tests replace. */
  public Courier(Settings settings, Database database, Mailer mailer, Alert<O> alert) {
    this.database = database;
    this.mailer = mailer;
    this.pace = new Pace(settings);
    this.alert = alert;
    this.claims = new Claims<>(alert);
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
    Optional<Next<O>> next = prepared(deliveryId, stage, false);
    if (next.orElse(null) instanceof Wait<O> wait) {
      // From the start again, since a candidate may hide or the alert may end meanwhile.
      Pace.await(wait.turn());
      next = prepared(deliveryId, stage, true);
    }
    if (!(next.orElse(null) instanceof Send<O> send)) {
      return false;
    }
    Lease<O> lease = send.lease();
    Sending sending = mailer.send(send.mail().get());
    // A mark that is lost repeats a mail.
    database.inPersistentTransaction(
        tx -> Marks.of(tx, alert, lease).ifPresent(marks -> marks.answered(sending)));
    sending.log(Map.of("deliveryId", deliveryId, "runId", lease.run().id()));
    return true;
  }

  private Optional<Next<O>> prepared(long deliveryId, Lease.Stage stage, boolean hasTurn) {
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
      fail(deliveryId, stage, NOT_RUN);
    } catch (RuntimeException broken) {
      Log.error("alert failed", Map.of("deliveryId", deliveryId), broken);
      fail(deliveryId, stage, NOT_RUN);
    }
    return Optional.empty();
  }

  /** The first claim was rolled back with the search, so this one counts the attempt. */
  private void fail(long deliveryId, Lease.Stage stage, String reason) {
    database.inPersistentTransaction(
        tx ->
            claims
                .claim(tx, deliveryId, stage)
                .ifPresent(
                    lease ->
                        new Marks<>(tx, alert, lease)
                            .failed(alert.turnOffIfUnrunnable(tx, lease).orElse(reason))));
  }

  private Optional<Next<O>> prepare(Sql tx, Lease<O> lease, boolean hasTurn) {
    var marks = new Marks<>(tx, alert, lease);
    Optional<Supplier<Mail>> mail = alert.compose(tx, lease);
    if (mail.isEmpty()) {
      if (alert.widens(lease)) {
        marks.widening();
      } else {
        marks.empty();
      }
      return Optional.empty();
    }
    Optional<Duration> turn = hasTurn ? Optional.of(Duration.ZERO) : pace.takeTurn(tx, PATIENCE);
    if (turn.filter(Duration::isZero).isPresent()) {
      marks.sending();
      return Optional.of(new Send<>(lease, mail.get()));
    }
    marks.queued(turn.isPresent() ? Instant.now().plus(Mailer.LEASE) : pace.putOff(tx));
    return turn.map(Wait::new);
  }
}
