package dev.talentwire.stack;

import com.google.common.net.InetAddresses;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.BindException;
import java.net.DatagramSocket;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.time.Duration;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ThreadLocalRandom;

/** The one address that the stack listens on and calls. */
public final class Loopback {
  static final String HOST = "127.0.0.1";

  // Below the range that outgoing connections draw from, so that none takes a port between its
  // choice and its use, or while its function restarts.
  private static final int FIRST_PORT = 15_000;
  private static final int LAST_PORT = 32_000;
  private static final int MAX_TRIES = 200;

  /**
   * A port is chosen some time before it is listened on, and again stands empty during a restart.
   * Holding the UDP port of the same number tells every other stack on the machine that it is ours.
   */
  private static final Queue<DatagramSocket> RESERVATIONS = new ConcurrentLinkedQueue<>();

  private Loopback() {}

  public static InetSocketAddress address(int port) {
    return new InetSocketAddress(InetAddresses.forString(HOST), port);
  }

  static String authority(int port) {
    return HOST + ":" + port;
  }

  public static URI url(int port) {
    return URI.create("http://" + authority(port));
  }

  /** A port that nothing listens on, and that no stack is given again while this process runs. */
  public static int freePort() {
    for (int i = 0; i < MAX_TRIES; i++) {
      int port = ThreadLocalRandom.current().nextInt(FIRST_PORT, LAST_PORT);
      if (isFree(port) && tryReserve(port)) {
        return port;
      }
    }
    throw new StackFailure("No port from " + FIRST_PORT + " to " + LAST_PORT + " is free.");
  }

  /** Closing a listener can return before the thread that accepts on it has let the port go. */
  static void awaitFree(int port) {
    Wait.within(Duration.ofSeconds(5), () -> isFree(port));
  }

  static boolean tryReserve(int port) {
    try {
      return RESERVATIONS.add(new DatagramSocket(address(port)));
    } catch (BindException taken) {
      return false;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static boolean isFree(int port) {
    try (var socket = new ServerSocket()) {
      socket.bind(address(port));
      return true;
    } catch (BindException taken) {
      return false;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
