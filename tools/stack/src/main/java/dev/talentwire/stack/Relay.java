package dev.talentwire.stack;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Passes TCP connections on to a loopback port, and can cut them, hold them or slow them. */
public final class Relay implements AutoCloseable {
  private static final int BUFFER_BYTES = 16 * 1024;
  private static final Duration POLL = Duration.ofMillis(20);

  private final ServerSocket listener;
  private final Set<Socket> sockets = ConcurrentHashMap.newKeySet();
  private final ExecutorService threads =
      Executors.newCachedThreadPool(
          new ThreadFactoryBuilder().setDaemon(true).setNameFormat("relay-%d").build());
  private final AtomicReference<@Nullable Trap> trap = new AtomicReference<>();
  private volatile @Nullable Withholding withholding;
  private volatile int target;
  private volatile State state = State.OPEN;
  private volatile Duration delay = Duration.ZERO;

  /** What the relay does with bytes. Those that it has held go on when it opens again. */
  public enum State {
    OPEN,
    HANGING,
    DOWN
  }

  private record Trap(String text, CompletableFuture<Void> sprung) {}

  private record Withholding(String opening, String marker, Runnable instead) {}

  /** Listens at once, on a free port. */
  public Relay() {
    try {
      listener = new ServerSocket();
      listener.bind(Loopback.address(Loopback.freePort()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    threads.execute(this::accept);
  }

  /** Sends new connections to this port, and gives the relay's own. */
  public int towards(int port) {
    target = port;
    return listener.getLocalPort();
  }

  public void set(State next) {
    state = next;
    if (next == State.DOWN) {
      sockets.forEach(this::drop);
    }
  }

  /** Adds this much to each round trip. */
  public void delay(Duration each) {
    delay = each;
  }

  /** The next request that holds this text arrives, and its connection is cut before the answer. */
  public CompletableFuture<Void> loseAnswerTo(String text) {
    var sprung = new CompletableFuture<Void>();
    trap.set(new Trap(text, sprung));
    return sprung;
  }

  /**
   * From now on, no answer that holds the marker reaches a caller whose first bytes hold {@code
   * opening}. The action runs instead, and then that connection is cut. Both texts are ASCII.
   */
  public void withholdAnswers(String opening, String marker, Runnable instead) {
    withholding = new Withholding(opening, marker, instead);
  }

  /** Ends {@link #withholdAnswers}. */
  public void passAllAnswers() {
    withholding = null;
  }

  @Override
  public void close() throws IOException {
    listener.close();
    set(State.DOWN);
    threads.shutdownNow();
  }

  private void accept() {
    while (!listener.isClosed()) {
      try {
        Socket caller = listener.accept();
        threads.execute(() -> join(caller));
      } catch (IOException closed) {
        return;
      }
    }
  }

  private void join(Socket caller) {
    var service = new Socket();
    sockets.addAll(List.of(caller, service));
    try {
      caller.setTcpNoDelay(true);
      service.setTcpNoDelay(true);
      if (state != State.DOWN) {
        service.connect(Loopback.address(target));
        var conversation = new Conversation();
        threads.execute(() -> passAnswers(service, caller, conversation));
        pass(caller, service, true, conversation);
      }
    } catch (IOException ended) {
      drop(caller);
    } finally {
      drop(service);
      drop(caller);
    }
  }

  private void passAnswers(Socket service, Socket caller, Conversation conversation) {
    try {
      pass(service, caller, false, conversation);
    } catch (IOException ended) {
      drop(service);
    } finally {
      drop(caller);
    }
  }

  private void pass(Socket from, Socket to, boolean requests, Conversation conversation)
      throws IOException {
    byte[] buffer = new byte[BUFFER_BYTES];
    for (int count = from.getInputStream().read(buffer);
        count > 0;
        count = from.getInputStream().read(buffer)) {
      Withholding rule = withholding;
      if (requests) {
        conversation.noteRequest(buffer, count);
      } else if (rule != null
          && conversation.openedWith(rule.opening())
          && conversation.answerHolds(rule.marker(), buffer, count)) {
        rule.instead().run();
        return;
      }
      while (state == State.HANGING) {
        LockSupport.parkNanos(POLL.toNanos());
      }
      if (requests && !delay.isZero()) {
        LockSupport.parkNanos(delay.toNanos());
      }
      Trap set = trap.get();
      if (requests
          && set != null
          && new String(buffer, 0, count, UTF_8).contains(set.text())
          && trap.compareAndSet(set, null)) {
        drop(from);
        set.sprung().complete(null);
      }
      to.getOutputStream().write(buffer, 0, count);
    }
  }

  private void drop(Socket socket) {
    try {
      sockets.remove(socket);
      socket.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
