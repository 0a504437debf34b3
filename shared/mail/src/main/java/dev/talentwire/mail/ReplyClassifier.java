package dev.talentwire.mail;

import dev.talentwire.mail.SendOutcome.Result;
import dev.talentwire.mail.SmtpReply.Step;
import dev.talentwire.runtime.Forms;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * Tells what a reply means for a mail. Relays share no codes for this, so their words count too.
 */
final class ReplyClassifier {
  private static final int MAX_READ = 2000;
  private static final int MAX_REASON = 300;

  private static final Pattern NEXT_LINE = Pattern.compile("\\n\\d{3}[ -](\\d\\.\\d+\\.\\d+ )?");
  private static final Pattern ADDRESS_OR_LINK =
      Pattern.compile("[^\\s<@]*+@[^\\s>]++|https?://\\S++");

  private static final Pattern ABOUT_MAILBOX =
      Pattern.compile(
          "^\\d{3}[ -]#?\\d\\.2\\.\\d|mailbox|inbox|receiv(e|ing)\\b|(this|per|that|the) recipient\\b");
  private static final Pattern QUOTA =
      Pattern.compile(
          "^\\d{3}[ -]5\\.4\\.5\\b|sending quota|credits exceeded"
              + "|^(?=.*(daily|hourly|monthly|(per|this|an?) (day|hour|month)|24.hour))"
              + ".*(limit|quota|allowance|exceed|too many)");
  private static final Pattern THROTTLED =
      Pattern.compile(
          "throttl|rate.?limit|(sending|submission) rate|too (fast|quickly)|concurrent"
              + "|too many (connections|messages|e?mails)");

  // Microsoft 365 and Workspace give these two limits of the sender a mailbox's status, x.2.x.
  private static final Pattern MICROSOFT_QUOTA = Pattern.compile("submission ?quota ?exceeded");
  private static final Pattern WORKSPACE_RATE = Pattern.compile("peak smtp relay limit");

  private static final Pattern ABOUT_SENDER =
      Pattern.compile(
          "^530|^\\d{3}[ -]#?\\d\\.1\\.[78]\\b"
              + "|sender (address|domain|verif|callout|rejected|refused|unknown)"
              + "|(unknown|invalid|unverified|verify) sender|from address|client host rejected"
              + "|relay(ing| access)? (denied|not permitted)|authentication (is )?required");

  /** RFC 3463's bad mailbox, RFC 7505's domain without mail, or an older server's words. */
  private static final Pattern UNKNOWN_MAILBOX =
      Pattern.compile(
          "^5\\d\\d[ -]#?+(5\\.1\\.(1|10)\\b"
              + "|(?!\\d\\.\\d).*(unknown user|user unknown|no such (user|mailbox)))");

  private ReplyClassifier() {}

  /** The outcome of a mail whose exchange ended with this reply. */
  static SendOutcome outcome(SmtpReply reply, String sender, String recipient) {
    if (reply.step() == Step.END && reply.isPositive()) {
      return new SendOutcome(Result.ACCEPTED, "");
    }
    String reason = shortened(Forms.oneLine(reply.text()).strip(), MAX_REASON);
    if (!reply.isNegative()) {
      return new SendOutcome(
          reply.step() == Step.END ? Result.ANSWER_LOST : Result.SERVER_UNAVAILABLE, reason);
    }
    String text = shortened(reply.text(), MAX_READ).toLowerCase(Locale.ROOT);
    boolean quotesOnlySender = quotes(text, sender) && !quotes(text, recipient);
    String joined = Forms.oneLine(NEXT_LINE.matcher(text).replaceAll(" "));
    // The code is kept apart, since "550-" may run straight into an address.
    String words =
        shortened(joined, 4)
            + ADDRESS_OR_LINK
                .matcher(joined.substring(Math.min(4, joined.length())))
                .replaceAll("@");
    return new SendOutcome(refusal(reply, words, quotesOnlySender), reason);
  }

  private static Result refusal(SmtpReply reply, String words, boolean quotesOnlySender) {
    boolean aboutMailbox = !reply.precedesRecipient() && has(ABOUT_MAILBOX, words);
    if (has(MICROSOFT_QUOTA, words) || (!aboutMailbox && has(QUOTA, words))) {
      return Result.OVER_QUOTA;
    }
    boolean throttled = has(WORKSPACE_RATE, words) || (!aboutMailbox && has(THROTTLED, words));
    if (throttled || reply.isClosing() || reply.step() == Step.CONNECT) {
      return Result.SERVER_UNAVAILABLE;
    }
    boolean permanent = reply.code() >= 500;
    boolean atRecipient = reply.step() == Step.RCPT;
    if (reply.precedesRecipient()
        || (atRecipient && (quotesOnlySender || has(ABOUT_SENDER, words)))) {
      return permanent ? Result.SENDER_REFUSED : Result.SERVER_UNAVAILABLE;
    }
    // An unknown mailbox is never mailed again, so any mention of a sender is doubt enough.
    if (atRecipient && has(UNKNOWN_MAILBOX, words) && !words.contains("sender")) {
      return Result.UNKNOWN_MAILBOX;
    }
    return permanent ? Result.REFUSED : Result.DEFERRED;
  }

  private static boolean quotes(String text, String address) {
    String quoted = Pattern.quote(address.toLowerCase(Locale.ROOT));
    return has(Pattern.compile("(?<![\\w.+])" + quoted + "(?!\\.?\\w)"), text);
  }

  private static boolean has(Pattern pattern, String text) {
    return pattern.matcher(text).find();
  }

  private static String shortened(String text, int length) {
    return text.substring(0, Math.min(length, text.length()));
  }
}
