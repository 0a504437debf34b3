package dev.talentwire.alerts;

import java.util.UUID;

/**
 * One worker's exclusive hold on one delivery, for a limited time.
 *
 * @param attempt rises with every lease, so it tells a worker whose lease has passed from the next
 * @param countedAttempt leaves out the leases that only waited for the sending rate, and those
 *     before an admin's retry
 * @param inDoubt whether the mail of an earlier attempt may have arrived
 */
public record Lease<O extends Lease.Owner>(
    long deliveryId,
    int attempt,
    int countedAttempt,
    Stage stage,
    boolean inDoubt,
    Run run,
    O owner) {
  /**
   * The step that an open delivery is at, with its row's state during that step and after its mail.
   */
  public enum Stage {
    MATCHING("pending", "sent"),
    WIDENING("widening", "widened");

    private final String state;
    private final String mailedState;

    Stage(String state, String mailedState) {
      this.state = state;
      this.mailedState = mailedState;
    }

    String state() {
      return state;
    }

    String mailedState() {
      return mailedState;
    }
  }

  /** The run, which covers the changes up to its batch. */
  public record Run(UUID id, String slot, long batch) {}

  /** Whom a delivery is for: a saved search or a subscriber. Their deliveries go one at a time. */
  public interface Owner {
    UUID id();

    String email();
  }

  /** The same at every attempt, and in no other deployment. It becomes the Message-ID. */
  public String mailId(String kind) {
    return kind + "." + deliveryId + "." + run.id().toString().replace("-", "");
  }
}
