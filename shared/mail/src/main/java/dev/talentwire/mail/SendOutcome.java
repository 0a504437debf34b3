package dev.talentwire.mail;

import dev.talentwire.runtime.Log;
import java.util.HashMap;
import java.util.Map;

/** What became of a mail, and the server's words or our own. */
public record SendOutcome(Result result, String reason) {
  /** What the sender should do next follows from this. */
  public enum Result {
    ACCEPTED,
    /** A 4xx about this mail or its recipient: not taken, and worth another try. */
    DEFERRED,
    /** Surely not taken, and no other mail would be: the server is down, hangs or throttles us. */
    SERVER_UNAVAILABLE,
    /** Our login or our sender is refused, which only the operator can mend. */
    SENDER_REFUSED,
    /** The relay's allowance for the hour, day or month is used up. */
    OVER_QUOTA,
    /** The whole mail went out and the connection broke: it may have been taken. */
    ANSWER_LOST,
    /** The server had the whole mail for long and said nothing, as it would with another copy. */
    UNANSWERED,
    /** The address does not exist. */
    UNKNOWN_MAILBOX,
    /** Any other 5xx about this mail, which says nothing against the address. */
    REFUSED
  }

  /** Whether the server has taken the mail, or may have. */
  public boolean mayHaveArrived() {
    return result == Result.ACCEPTED || result == Result.ANSWER_LOST || result == Result.UNANSWERED;
  }

  /** Whether the failure lies with the server, so that any other mail would fail too. */
  boolean blamesServer() {
    return switch (result) {
      case SERVER_UNAVAILABLE, SENDER_REFUSED, ANSWER_LOST, UNANSWERED -> true;
      // A quota has its own pause. An open breaker would report it as an outage.
      case ACCEPTED, DEFERRED, OVER_QUOTA, UNKNOWN_MAILBOX, REFUSED -> false;
    };
  }

  /** Logs the result. A refusal is an error, since only the operator can mend it. */
  public void log(Map<String, ?> ids) {
    switch (result) {
      case ACCEPTED -> Log.info("mail sent", ids);
      case REFUSED, SENDER_REFUSED -> Log.error("mail refused", withOutcome(ids), null);
      default -> Log.warning("mail not sent", withOutcome(ids), null);
    }
  }

  private Map<String, Object> withOutcome(Map<String, ?> ids) {
    var fields = new HashMap<String, Object>(ids);
    fields.putAll(Map.of("result", result.name(), "reason", reason));
    return fields;
  }
}
