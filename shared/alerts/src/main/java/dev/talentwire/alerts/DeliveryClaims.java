package dev.talentwire.alerts;

import dev.talentwire.mail.Mailer;
import dev.talentwire.postgres.Sql;
import java.time.Duration;
import java.util.Optional;

/** Decides, under its owner's lock, whether a delivery is a worker's to take now. */
record DeliveryClaims<O extends Lease.Owner>(Alert<O> alert) {

  private static final Duration WAIT_FOR_OTHER_DELIVERY = Duration.ofSeconds(5);
  private static final String COVERED_BY_NEWER_RUN = "A newer run covers it.";

  /** What can keep a free delivery from being leased now. */
  private record Obstacles(
      boolean inDoubt, boolean otherUnderWay, boolean superseded, boolean suppressed) {}

  /** Empty when the delivery is done, is in other hands, has to wait, or has just been skipped. */
  Optional<Lease<O>> claim(Sql tx, long deliveryId, Lease.Stage stage) {
    Optional<O> owner = alert.lockOwner(tx, deliveryId);
    Optional<Obstacles> obstacles =
        tx.statement(
                alert
                    .table()
                    .sql(
                        """
            SELECT d.in_doubt,
                   EXISTS (SELECT FROM {deliveries} o WHERE o.{owner_id} = d.{owner_id} AND o.id <> d.id
                           AND o.open AND (o.in_doubt OR o.leased_until > now())) AS other_under_way,
                   EXISTS (SELECT FROM {deliveries} o WHERE o.{owner_id} = d.{owner_id} AND o.id > d.id
                           AND o.state NOT IN ('failed', 'skipped')) AS superseded,
                   EXISTS (SELECT FROM suppressions WHERE email = :email) AS suppressed
            FROM {deliveries} d
            WHERE d.id = :deliveryId AND d.state = :state AND d.leased_until <= now()
            FOR UPDATE
            """))
            .bind("email", owner.map(Lease.Owner::email))
            .bind("deliveryId", deliveryId)
            .bind("state", stage.state())
            .first(
                row ->
                    new Obstacles(
                        row.flag("in_doubt"),
                        row.flag("other_under_way"),
                        row.flag("superseded"),
                        row.flag("suppressed")));
    if (obstacles.isEmpty()) {
      return Optional.empty();
    }
    if (owner.isEmpty()) {
      return skip(tx, deliveryId, "The alert was turned off or deleted.");
    }
    if (obstacles.get().suppressed()) {
      return skip(tx, deliveryId, "The address is suppressed.");
    }
    // A mail that may have arrived is finished first, or the newer one would list its people again.
    if (!obstacles.get().inDoubt() && obstacles.get().superseded()) {
      return skip(tx, deliveryId, COVERED_BY_NEWER_RUN);
    }
    if (!obstacles.get().inDoubt() && obstacles.get().otherUnderWay()) {
      tx.statement(
              alert
                  .table()
                  .sql(
                      "UPDATE {deliveries} SET next_attempt_at = now() + make_interval(secs => :waitSeconds) WHERE id = :deliveryId"))
          .bind("waitSeconds", WAIT_FOR_OTHER_DELIVERY.toSeconds())
          .bind("deliveryId", deliveryId)
          .update();
      return Optional.empty();
    }
    return Optional.of(leaseAndSkipOlder(tx, deliveryId, stage, owner.get()));
  }

  /** Also skips the owner's older open deliveries, whose batches this one covers. */
  private Lease<O> leaseAndSkipOlder(Sql tx, long deliveryId, Lease.Stage stage, O owner) {
    return tx.statement(
            alert
                .table()
                .sql(
                    """
        WITH older AS (
          UPDATE {deliveries} SET state = 'skipped', reason = :reason, finished_at = now()
          WHERE {owner_id} = :ownerId AND id < :deliveryId AND open)
        UPDATE {deliveries} d
        SET attempt = attempt + 1, leased_until = lease.until, next_attempt_at = lease.until
        FROM runs r, (SELECT clock_timestamp() + make_interval(secs => :leaseSeconds) AS until) lease
        WHERE d.id = :deliveryId AND r.id = d.run_id
        RETURNING d.attempt, d.attempt - d.uncounted AS counted, d.in_doubt, r.id AS run_id, r.slot, r.batch
        """))
        .bind("reason", COVERED_BY_NEWER_RUN)
        .bind("ownerId", owner.id())
        .bind("deliveryId", deliveryId)
        .bind("leaseSeconds", Mailer.LEASE.toSeconds())
        .one(
            row ->
                new Lease<>(
                    deliveryId,
                    Math.toIntExact(row.number("attempt")),
                    Math.toIntExact(row.number("counted")),
                    stage,
                    row.flag("in_doubt"),
                    new Lease.Run(row.uuid("run_id"), row.text("slot"), row.number("batch")),
                    owner));
  }

  private Optional<Lease<O>> skip(Sql tx, long deliveryId, String reason) {
    tx.statement(
            alert
                .table()
                .sql(
                    "UPDATE {deliveries} SET state = 'skipped', reason = :reason, finished_at = now() WHERE id = :deliveryId"))
        .bind("reason", reason)
        .bind("deliveryId", deliveryId)
        .update();
    return Optional.empty();
  }
}
