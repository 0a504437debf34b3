package dev.talentwire.alerts;

import dev.talentwire.mail.Mail;
import dev.talentwire.postgres.Sql;
import java.util.Optional;
import java.util.function.Supplier;

/** What differs between the kinds of alert that a {@link Courier} delivers. */
public interface Alert<O extends Lease.Owner> {
  /** Where its deliveries are. */
  DeliveryTable table();

  /** Locks whom the delivery is for. Empty if they no longer want it. */
  Optional<O> lockOwner(Sql tx, long deliveryId);

  /**
   * Finds and records what the mail lists, or reads that back if an earlier attempt may have
   * arrived. Empty if there is nothing to list. The mail is worded later, when the connection is
   * free.
   */
  Optional<Supplier<Mail>> compose(Sql tx, Lease<O> lease);

  /** Turns the alert off if its search can never run as it stands, and then gives the reason. */
  Optional<String> turnOffIfUnrunnable(Sql tx, Lease<O> lease);

  /** Whether a delivery with nothing to list goes on to be widened. */
  boolean widens(Lease<O> lease);

  /**
   * Notes that the owner has been told of what {@link #compose} recorded, and moves their watermark
   * (the last batch of changes that their alerts have covered) up to the run's batch.
   */
  void markReported(Sql tx, Lease<O> lease);
}
