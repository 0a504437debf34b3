package dev.talentwire.mail;

import java.time.Duration;

/** One call to send a mail, whose deadline and {@code beforeEnd} span every connection it tries. */
final class Transmission {
  private final MimeWriter.Encoded mail;
  private final Runnable beforeEnd;
  private long deadlineNanos;
  private boolean ranBeforeEnd;

  Transmission(MimeWriter.Encoded mail, Runnable beforeEnd, Duration untilEnd) {
    this.mail = mail;
    this.beforeEnd = beforeEnd;
    this.deadlineNanos = System.nanoTime() + untilEnd.toNanos();
  }

  MimeWriter.Encoded mail() {
    return mail;
  }

  /** The time that is left for everything up to the end of the mail. */
  long nanosLeft() {
    return deadlineNanos - System.nanoTime();
  }

  /** The time that it takes is not counted. */
  void runBeforeEndOnce() {
    if (!ranBeforeEnd) {
      ranBeforeEnd = true;
      long left = nanosLeft();
      beforeEnd.run();
      deadlineNanos = System.nanoTime() + left;
    }
  }

  SendOutcome outcome(SmtpReply reply) {
    return ReplyClassifier.outcome(reply, mail.sender(), mail.recipient());
  }
}
