package dev.talentwire.mail;

import dev.talentwire.runtime.Log;
import jakarta.mail.AuthenticationFailedException;
import jakarta.mail.MessagingException;
import jakarta.mail.Session;
import jakarta.mail.URLName;
import jakarta.mail.internet.MimeMessage;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.time.Duration;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import javax.net.SocketFactory;
import org.eclipse.angus.mail.smtp.SMTPAddressFailedException;
import org.eclipse.angus.mail.smtp.SMTPSendFailedException;
import org.eclipse.angus.mail.smtp.SMTPTransport;

/** One connection, used by one sender at a time. It is closed after anything but an acceptance. */
final class SmtpConnection {
  /** Past this, a network may have dropped the connection without telling either end. */
  private static final Duration MAX_IDLE = Duration.ofSeconds(20);

  /**
   * RFC 3463's bad mailbox, RFC 7505's domain without mail, or those words from an older server.
   */
  private static final Pattern UNKNOWN_MAILBOX =
      Pattern.compile(
          "(?is)5\\d\\d[ -]#?(5\\.1\\.(1|10)\\b|(?!\\d\\.\\d).*(unknown user|user unknown|no such (user|mailbox))).*");

  private static final ScheduledExecutorService DEADLINE_TIMER =
      Executors.newSingleThreadScheduledExecutor(
          task -> {
            var thread = new Thread(task, "smtp-deadline");
            thread.setDaemon(true);
            return thread;
          });

  private final SmtpServer server;
  private final SMTPTransport transport;
  private volatile Socket socket = new Socket();
  private boolean wholeMailSent;
  private long lastUsedNanos;

  SmtpConnection(SmtpServer server) {
    this.server = server;
    Properties properties = server.properties();
    properties.put("mail.smtp.socketFactory", new ClosableSocketFactory());
    properties.put("mail.smtp.socketFactory.fallback", "false");
    transport =
        new SMTPTransport(
            Session.getInstance(properties),
            new URLName(
                "smtp", server.host(), server.port(), null, server.user().orElse(""), null)) {
          @Override
          protected void finishData() throws IOException, MessagingException {
            wholeMailSent = true;
            super.finishData();
          }
        };
  }

  /**
   * A socket's timeout bounds each read but not their sum, so a timer closes the socket at the
   * deadline.
   */
  SendOutcome send(MimeMessage message, Duration deadline) {
    ScheduledFuture<?> alarm =
        DEADLINE_TIMER.schedule(this::close, deadline.toMillis(), TimeUnit.MILLISECONDS);
    wholeMailSent = false;
    try {
      if (System.nanoTime() - lastUsedNanos > MAX_IDLE.toNanos()) {
        close();
      }
      if (!transport.isConnected() && !alarm.isDone()) {
        transport.connect(
            server.host(),
            server.port(),
            server.user().orElse(null),
            server.password().orElse(null));
      }
      transport.sendMessage(message, message.getAllRecipients());
      lastUsedNanos = System.nanoTime();
      return new SendOutcome(SendOutcome.Result.ACCEPTED, "");
    } catch (MessagingException | IllegalStateException e) {
      close();
      return failure(e);
    } finally {
      alarm.cancel(false);
    }
  }

  private SendOutcome failure(Exception e) {
    Throwable cause = e.getCause() instanceof SMTPAddressFailedException ? e.getCause() : e;
    String words =
        String.valueOf(cause.getMessage())
            .replaceAll("\\p{Cc}+", " ")
            .strip()
            .replaceFirst("^(.{300}).+", "$1");
    int code = -1;
    if (cause instanceof SMTPAddressFailedException recipient) {
      if (UNKNOWN_MAILBOX.matcher(words).matches()) {
        return new SendOutcome(SendOutcome.Result.UNKNOWN_MAILBOX, words);
      }
      code = recipient.getReturnCode();
    } else if (cause instanceof SMTPSendFailedException refusal) {
      code = refusal.getReturnCode();
    } else if (cause instanceof AuthenticationFailedException) {
      code = transport.getLastReturnCode();
    }
    if (code >= 500) {
      return new SendOutcome(SendOutcome.Result.REFUSED, words);
    }
    return new SendOutcome(
        code < 400 && wholeMailSent ? SendOutcome.Result.UNANSWERED : SendOutcome.Result.DEFERRED,
        words);
  }

  void close() {
    try {
      socket.close();
    } catch (IOException e) {
      Log.warning("an SMTP socket did not close", Map.of(), e);
    }
  }

  /**
   * Keeps hold of the socket, so that the deadline can close it. Jakarta Mail only asks for an
   * unconnected one.
   */
  private final class ClosableSocketFactory extends SocketFactory {
    @Override
    public Socket createSocket() throws IOException {
      socket = new Socket();
      socket.setTcpNoDelay(true);
      return socket;
    }

    @Override
    public Socket createSocket(String host, int port) {
      throw new UnsupportedOperationException();
    }

    @Override
    public Socket createSocket(InetAddress host, int port) {
      throw new UnsupportedOperationException();
    }

    @Override
    public Socket createSocket(String host, int port, InetAddress local, int localPort) {
      throw new UnsupportedOperationException();
    }

    @Override
    public Socket createSocket(InetAddress host, int port, InetAddress local, int localPort) {
      throw new UnsupportedOperationException();
    }
  }
}
