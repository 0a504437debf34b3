package dev.talentwire.bench;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.talentwire.stack.Loopback;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.Locale;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** An SMTP server on loopback that only counts, so that it takes next to no CPU from a sender. */
final class MailSink implements AutoCloseable {
  private static final int BACKLOG = 512;
  private static final int BLOCK_BYTES = 64 * 1024;
  private static final String END = "\r\n.\r\n";

  private final Queue<String> recipients = new ConcurrentLinkedQueue<>();
  private final Set<Socket> sockets = ConcurrentHashMap.newKeySet();
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final ScheduledExecutorService lateAnswers = Executors.newSingleThreadScheduledExecutor();
  private final ServerSocket listener;
  private volatile Duration roundTrip = Duration.ZERO;
  private volatile boolean pipelining = true;

  MailSink() {
    try {
      listener = new ServerSocket();
      listener.bind(Loopback.address(Loopback.freePort()), BACKLOG);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    threads.execute(this::accept);
  }

  int port() {
    return listener.getLocalPort();
  }

  /** The recipient of each mail that has arrived whole. */
  Queue<String> recipients() {
    return recipients;
  }

  /** From now on, answers as a server would that is so far away. */
  void delay(Duration roundTrip) {
    this.roundTrip = roundTrip;
  }

  /** Whether new connections are told that they may send several commands at once. */
  void offerPipelining(boolean offered) {
    pipelining = offered;
  }

  @Override
  public void close() {
    threads.shutdownNow();
    lateAnswers.shutdownNow();
    try {
      listener.close();
      for (Socket socket : sockets) {
        socket.close();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void accept() {
    while (!listener.isClosed()) {
      try {
        Socket socket = listener.accept();
        sockets.add(socket);
        threads.execute(new Conversation(socket));
      } catch (IOException closed) {
        return;
      }
    }
  }

  /** One connection. It goes on reading while its answers wait, so their delays overlap. */
  private final class Conversation implements Runnable {
    private final Socket socket;
    private final StringBuilder command = new StringBuilder();
    private String recipient = "";
    private boolean inMail;

    /** The last bytes of the mail so far, in which its end may have begun. */
    private String tail = "";

    Conversation(Socket socket) {
      this.socket = socket;
    }

    @Override
    public void run() {
      try (socket) {
        socket.setTcpNoDelay(true);
        answer("220 sink\r\n", roundTrip.multipliedBy(2));
        var block = new byte[BLOCK_BYTES];
        for (int length = socket.getInputStream().read(block);
            length > 0;
            length = socket.getInputStream().read(block)) {
          answer(inMail ? readMail(block, length) : readCommands(block, length), roundTrip);
        }
      } catch (IOException senderLeft) {
        // A mail that did not end is not counted.
      } finally {
        sockets.remove(socket);
      }
    }

    /** A sender waits for the answer to a mail's end, so only a block's last bytes can be one. */
    private String readMail(byte[] block, int length) {
      int last = Math.min(length, END.length());
      tail += new String(block, length - last, last, ISO_8859_1);
      tail = tail.substring(Math.max(0, tail.length() - END.length()));
      if (!tail.equals(END)) {
        return "";
      }
      inMail = false;
      recipients.add(recipient);
      return "250 taken\r\n";
    }

    private String readCommands(byte[] block, int length) {
      var answers = new StringBuilder();
      command.append(new String(block, 0, length, ISO_8859_1));
      for (int end = command.indexOf("\n"); end >= 0; end = command.indexOf("\n")) {
        answers.append(obey(command.substring(0, end)));
        command.delete(0, end + 1);
      }
      return answers.toString();
    }

    private String obey(String line) {
      return switch (line.substring(0, Math.min(4, line.length())).toUpperCase(Locale.ROOT)) {
        case "EHLO" -> pipelining ? "250-sink\r\n250 PIPELINING\r\n" : "250 sink\r\n";
        case "RCPT" -> {
          recipient = line.substring(line.indexOf('<') + 1, line.lastIndexOf('>'));
          yield "250 ok\r\n";
        }
        case "DATA" -> {
          inMail = true;
          tail = "\r\n";
          yield "354 go on\r\n";
        }
        case "QUIT" -> "221 bye\r\n";
        default -> "250 ok\r\n";
      };
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A write never throws.
    private void answer(String text, Duration delay) {
      if (text.isEmpty()) {
        return;
      }
      if (delay.isZero()) {
        write(text);
      } else {
        lateAnswers.schedule(() -> write(text), delay.toNanos(), TimeUnit.NANOSECONDS);
      }
    }

    private void write(String text) {
      try {
        socket.getOutputStream().write(text.getBytes(ISO_8859_1));
      } catch (IOException senderLeft) {
        // The read fails too, and ends the conversation.
      }
    }
  }
}
