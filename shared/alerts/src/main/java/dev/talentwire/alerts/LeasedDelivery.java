package dev.talentwire.alerts;

import dev.talentwire.mail.Mailer;
import dev.talentwire.mail.SendOutcome;
import dev.talentwire.postgres.Sql;
import dev.talentwire.postgres.Statement;
import java.time.Instant;
import java.util.Optional;

/**
 * The row of a delivery that a worker has leased, and each change that the worker can make to it.
 * Use it in the transaction that took the lease, or get it from {@link #lockIfStillLeased}.
 */
record LeasedDelivery<O extends Lease.Owner>(Sql tx, Alert<O> alert, Lease<O> lease) {

  /** Empty if the delivery has ended, or its lease has passed to another worker. */
  static <O extends Lease.Owner> Optional<LeasedDelivery<O>> lockIfStillLeased(
      Sql tx, Alert<O> alert, Lease<O> lease) {
    // A claim locks the owner before the delivery. The other order here could deadlock with it.
    tx.statement(alert.table().sql("SELECT FROM {owners} WHERE id = :ownerId FOR NO KEY UPDATE"))
        .bind("ownerId", lease.owner().id())
        .exists();
    var delivery = new LeasedDelivery<>(tx, alert, lease);
    boolean stillLeased =
        delivery
            .statement(
                "SELECT FROM {deliveries} WHERE id = :id AND attempt = :attempt AND open FOR UPDATE")
            .bind("attempt", lease.attempt())
            .exists();
    return stillLeased ? Optional.of(delivery) : Optional.empty();
  }

  /** Notes that the mail may have arrived, which holds until the server's answer is recorded. */
  void markInDoubt() {
    // The lease starts afresh, so that the time spent matching does not come out of the mail's.
    statement(
            """
            UPDATE {deliveries} SET in_doubt = true, leased_until = until, next_attempt_at = until
            FROM (SELECT clock_timestamp() + make_interval(secs => :leaseSeconds) AS until) lease WHERE id = :id
            """)
        .bind("leaseSeconds", Mailer.LEASE.toSeconds())
        .update();
  }

  /** Releases the row for widen-search, which covers the same batches again. */
  void handOverToWidening() {
    statement(
            """
            UPDATE {deliveries} SET state = 'widening', leased_until = '-infinity', next_attempt_at = now() + interval '2 minutes'
            WHERE id = :id
            """)
        .update();
  }

  /** Gives the lease back to wait for the sending rate, which does not count as an attempt. */
  void releaseUncounted(Instant nextAttempt) {
    statement(
            """
            UPDATE {deliveries} SET leased_until = '-infinity', uncounted = uncounted + 1,
            next_attempt_at = :nextAttempt WHERE id = :id
            """)
        .bind("nextAttempt", nextAttempt)
        .update();
  }

  void finishAsEmpty() {
    finishAsReported("empty");
  }

  void finishAsFailed(String reason) {
    statement(
            "UPDATE {deliveries} SET state = 'failed', reason = :reason, finished_at = now() WHERE id = :id")
        .bind("reason", reason)
        .update();
  }

  /** Finishes the delivery or schedules its retry, as the mail server's answer requires. */
  void recordAnswer(SendOutcome outcome) {
    if (outcome.result() != SendOutcome.Result.UNANSWERED
        && outcome.result() != SendOutcome.Result.ACCEPTED) {
      // This attempt surely did not arrive, but an earlier one still may have.
      statement("UPDATE {deliveries} SET in_doubt = :wasInDoubt WHERE id = :id")
          .bind("wasInDoubt", lease.inDoubt())
          .update();
    }
    switch (outcome.result()) {
      case ACCEPTED -> finishAsReported(lease.stage().mailedState());
      case DEFERRED, UNANSWERED -> scheduleRetry(outcome.reason());
      case REFUSED -> finishAsFailed(outcome.reason());
      case UNKNOWN_MAILBOX -> {
        tx.statement(
                "INSERT INTO suppressions (email, reason) VALUES (:email, :reason) ON CONFLICT DO NOTHING")
            .bind("email", lease.owner().email())
            .bind("reason", outcome.reason())
            .update();
        finishAsFailed(outcome.reason());
      }
    }
  }

  /** The outcome, what was listed and the watermark move together or not at all. */
  private void finishAsReported(String state) {
    alert.markReported(tx, lease);
    statement(
            "UPDATE {deliveries} SET state = :state, in_doubt = false, reason = NULL, finished_at = now() WHERE id = :id")
        .bind("state", state)
        .update();
  }

  private void scheduleRetry(String reason) {
    statement(
            """
            UPDATE {deliveries}
            SET leased_until = '-infinity', reason = :reason, next_attempt_at = now() + make_interval(secs => :pauseSeconds)
            WHERE id = :id
            """)
        .bind("reason", reason)
        .bind("pauseSeconds", SendOutcome.pauseSeconds(lease.countedAttempt()))
        .update();
  }

  /** A statement on this delivery's table, with its {@code :id} bound. */
  private Statement statement(String text) {
    return tx.statement(alert.table().sql(text)).bind("id", lease.deliveryId());
  }
}
