package dev.talentwire.mail;

import dev.talentwire.runtime.Log;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;

/** What became of a mail, and the server's words or our own. */
public record SendOutcome(Result result, String reason) {
  private static final double FIRST_PAUSE_SECONDS = 4;
  private static final double LONGEST_PAUSE_SECONDS = 3600;

  /** Any 4xx or 5xx reply except "closing" (421) and a refused login (454, 530, 534 and 535). */
  private static final Pattern REPLY_ABOUT_THIS_MAIL =
      Pattern.compile("(?s)(?!421|454|53[045])[45]\\d\\d.*");

  /**
   * How long to wait after a failed attempt, counted from 1: three times longer each, with jitter.
   */
  public static double pauseSeconds(int attempt) {
    return Math.min(FIRST_PAUSE_SECONDS * Math.pow(3, attempt - 1), LONGEST_PAUSE_SECONDS)
        * ThreadLocalRandom.current().nextDouble(0.5, 1);
  }

  /** What the sender should do next follows from this. */
  public enum Result {
    ACCEPTED,
    /** Surely not taken, and worth another try. */
    DEFERRED,
    /** The whole mail went out and no answer came: it may have been taken. */
    UNANSWERED,
    /** The address does not exist. */
    UNKNOWN_MAILBOX,
    /** Refused for good by policy, quota or login, which says nothing against the address. */
    REFUSED
  }

  /** Whether the failure lies with the server, so that any other mail would fail too. */
  boolean blamesServer() {
    return result != Result.ACCEPTED && !REPLY_ABOUT_THIS_MAIL.matcher(reason).matches();
  }

  /** Logs the result. A refusal is an error, since only the operator can mend it. */
  public void log(Map<String, ?> ids) {
    var fields = new HashMap<String, Object>(ids);
    fields.putAll(Map.of("result", result.name(), "reason", reason));
    switch (result) {
      case ACCEPTED -> Log.info("mail sent", ids);
      case REFUSED -> Log.error("mail refused", fields, null);
      default -> Log.warning("mail not sent", fields, null);
    }
  }
}
