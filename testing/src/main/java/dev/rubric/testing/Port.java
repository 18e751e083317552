package dev.rubric.testing;

import java.io.IOException;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.concurrent.ThreadLocalRandom;

/**
 * A loopback TCP port that stays ours while nothing listens on it, as across a restart.
 *
 * <p>Holding the UDP port of the same number keeps every other JVM that uses this class away.
 * Staying below the ephemeral range keeps outgoing connections away, also from the cluster bus,
 * which is 10,000 higher.
 */
final class Port implements AutoCloseable {
  static final String LOOPBACK = "127.0.0.1";
  private static final int FIRST = 10_000;
  private static final int COUNT = 10_000;

  private final DatagramSocket claim;
  private final int number;

  private Port(int number) throws IOException {
    probe(number);
    this.claim = new DatagramSocket(number, loopback());
    this.number = number;
  }

  static Port reserve() {
    for (int attempt = 1; ; attempt++) {
      try {
        return new Port(FIRST + ThreadLocalRandom.current().nextInt(COUNT));
      } catch (IOException taken) {
        if (attempt == 200) {
          throw new IllegalStateException("Found no free port on " + LOOPBACK + ".", taken);
        }
      }
    }
  }

  @SuppressWarnings("AddressSelection") // The advised getLoopbackAddress() may be ::1.
  static InetAddress loopback() {
    return new InetSocketAddress(LOOPBACK, 0).getAddress();
  }

  int number() {
    return number;
  }

  /** A process that another thread is starting holds a copy of each socket for a moment. */
  void awaitNoListener() {
    Wait.until(
        "nothing listens on port " + number,
        () -> {
          try {
            probe(number);
            return true;
          } catch (IOException taken) {
            return false;
          }
        });
  }

  /** Fails if something listens. It does not listen itself, so a copy of it is in nobody's way. */
  private static void probe(int number) throws IOException {
    try (Socket socket = new Socket()) {
      socket.setReuseAddress(true);
      socket.bind(new InetSocketAddress(loopback(), number));
    }
  }

  @Override
  public void close() {
    claim.close();
  }
}
