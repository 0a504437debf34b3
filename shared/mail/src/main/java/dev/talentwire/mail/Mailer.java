package dev.talentwire.mail;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.talentwire.runtime.Forms;
import dev.talentwire.runtime.Settings;
import io.github.resilience4j.circuitbreaker.CallNotPermittedException;
import io.github.resilience4j.circuitbreaker.CircuitBreaker;
import io.github.resilience4j.circuitbreaker.CircuitBreakerConfig;
import jakarta.mail.Message;
import jakarta.mail.MessagingException;
import jakarta.mail.Session;
import jakarta.mail.internet.AddressException;
import jakarta.mail.internet.InternetAddress;
import jakarta.mail.internet.InternetHeaders;
import jakarta.mail.internet.MimeBodyPart;
import jakarta.mail.internet.MimeMessage;
import jakarta.mail.internet.MimeMultipart;
import jakarta.mail.util.StreamProvider;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.eclipse.angus.mail.util.MailStreamProvider;
import org.eclipse.angus.mail.util.QPEncoderStream;

/** Sends mail through the operator's SMTP server, over connections that it keeps for the next. */
public final class Mailer implements AutoCloseable {
  /**
   * How long a sender leases a mail's row: longer than sending and then waiting for the database
   * can take.
   */
  public static final Duration LEASE = Duration.ofSeconds(60);

  private static final Duration SEND_DEADLINE = Duration.ofSeconds(30);

  private static final Duration PAUSE_AFTER_FAILURES = Duration.ofSeconds(15);
  private static final int FAILURES_IN_A_ROW = 5;

  static {
    // Unless it is named, Jakarta Mail searches every jar for this provider, for each part of a
    // mail.
    System.setProperty(StreamProvider.class.getName(), MailStreamProvider.class.getName());
  }

  private final CircuitBreaker breaker;
  private final SmtpServer server;
  private final InternetAddress from;
  private final Duration deadline;
  private final Deque<SmtpConnection> idle = new ConcurrentLinkedDeque<>();

  /** Reads the settings; does not connect. */
  public Mailer(Settings settings) {
    this(settings, SEND_DEADLINE, PAUSE_AFTER_FAILURES);
  }

  Mailer(Settings settings, Duration deadline, Duration pauseAfterFailures) {
    this.breaker =
        CircuitBreaker.of(
            "smtp",
            CircuitBreakerConfig.custom()
                .slidingWindowSize(FAILURES_IN_A_ROW)
                .minimumNumberOfCalls(FAILURES_IN_A_ROW)
                .failureRateThreshold(100)
                .waitDurationInOpenState(pauseAfterFailures)
                .permittedNumberOfCallsInHalfOpenState(1)
                .recordResult(
                    result -> result instanceof SendOutcome outcome && outcome.blamesServer())
                .build());
    this.from = settings.parsed("MAIL_FROM", Mailer::sender);
    this.server = SmtpServer.of(settings, domain());
    this.deadline = deadline;
  }

  /**
   * Tries once, unless the server keeps failing. The caller keeps the record that decides on
   * another try.
   */
  public SendOutcome send(Mail mail) {
    MimeMessage message = message(mail);
    try {
      return breaker.executeSupplier(() -> transmit(message));
    } catch (CallNotPermittedException paused) {
      return new SendOutcome(
          SendOutcome.Result.DEFERRED, "The mail server keeps failing, and is being left alone.");
    }
  }

  /** Closes the connections that it has kept. */
  @Override
  public void close() {
    idle.forEach(SmtpConnection::close);
  }

  private SendOutcome transmit(MimeMessage message) {
    SmtpConnection connection =
        Optional.ofNullable(idle.pollFirst()).orElseGet(() -> new SmtpConnection(server));
    SendOutcome outcome = connection.send(message, deadline);
    if (outcome.result() == SendOutcome.Result.ACCEPTED) {
      idle.addFirst(connection);
    }
    return outcome;
  }

  private MimeMessage message(Mail mail) {
    try {
      var message =
          new MimeMessage((Session) null) {
            @Override
            protected void updateMessageID() throws MessagingException {
              setHeader("Message-ID", "<" + mail.id() + "@" + domain() + ">");
            }
          };
      message.setFrom(from);
      message.setRecipient(Message.RecipientType.TO, new InternetAddress(mail.to(), true));
      // A reader would decode "=?…?=" in a user's text as if we had encoded it.
      message.setSubject(Forms.oneLine(mail.subject()).replace("=?", "= ?"), "UTF-8");
      message.setHeader("Auto-Submitted", "auto-generated");
      if (mail.replyTo().isPresent()) {
        message.setReplyTo(new InternetAddress[] {new InternetAddress(mail.replyTo().get(), true)});
      }
      if (mail.unsubscribeUrl().isPresent()) {
        message.setHeader("List-Unsubscribe", "<" + mail.unsubscribeUrl().get() + ">");
        message.setHeader("List-Unsubscribe-Post", "List-Unsubscribe=One-Click");
      }
      message.setContent(
          new MimeMultipart("alternative", part(mail.text(), "plain"), part(mail.html(), "html")));
      message.saveChanges();
      return message;
    } catch (MessagingException e) {
      throw new IllegalStateException("The mail could not be put together.", e);
    }
  }

  private String domain() {
    return from.getAddress().substring(from.getAddress().indexOf('@') + 1);
  }

  /** Encoded here, since the library would pass each byte through several streams on its own. */
  private static MimeBodyPart part(String content, String subtype) throws MessagingException {
    var encoded = new ByteArrayOutputStream(2 * content.length());
    try (var encoder = new QPEncoderStream(encoded)) {
      encoder.write(content.getBytes(UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    var headers = new InternetHeaders();
    headers.setHeader("Content-Type", "text/" + subtype + "; charset=UTF-8");
    headers.setHeader("Content-Transfer-Encoding", "quoted-printable");
    return new MimeBodyPart(headers, encoded.toByteArray());
  }

  private static InternetAddress sender(String written) {
    try {
      var parsed = new InternetAddress(written, true);
      return new InternetAddress(parsed.getAddress(), parsed.getPersonal(), "UTF-8");
    } catch (AddressException | IOException e) {
      throw new IllegalArgumentException("write it as Name <address@example.com>.", e);
    }
  }
}
