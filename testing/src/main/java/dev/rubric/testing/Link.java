package dev.rubric.testing;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.List;

/**
 * One connection through a proxy, with a thread for each direction.
 *
 * <p>{@code forwarding} is held from the moment a request is marked for a drop until it has been
 * written, so the reply thread cannot end the connection between the two.
 */
final class Link {
  static final int LONGEST_MARKER = 1024;
  private static final int CHUNK = 64 * 1024;

  private interface Pump {
    void run() throws IOException, InterruptedException;
  }

  private final Socket client;
  private final Socket server = new Socket();
  private final Faults faults;
  private final List<Thread> threads;
  private final Object forwarding = new Object();
  private volatile boolean dropping;
  private volatile boolean marked;
  private volatile boolean halfClosed;
  private volatile boolean silent;
  private volatile boolean cut;

  Link(Socket client, Faults faults) {
    this.client = client;
    this.faults = faults;
    threads = List.of(thread("requests", this::pumpRequests), thread("replies", this::pumpReplies));
  }

  /** Connects to the server. If it is down, the client sees its connection closed. */
  void start(int targetPort) {
    try {
      client.setTcpNoDelay(true);
      server.setTcpNoDelay(true);
      server.connect(new InetSocketAddress(Port.loopback(), targetPort), 5_000);
      threads.forEach(Thread::start);
    } catch (IOException e) {
      cut();
    }
  }

  private Thread thread(String direction, Pump pump) {
    Runnable task =
        () -> {
          try {
            pump.run();
          } catch (IOException | InterruptedException e) {
            cut();
          }
        };
    Thread thread = new Thread(task, "fault-proxy-" + client.getLocalPort() + "-" + direction);
    thread.setDaemon(true);
    return thread;
  }

  private void pumpRequests() throws IOException, InterruptedException {
    InputStream in = client.getInputStream();
    byte[] buffer = new byte[LONGEST_MARKER + CHUNK];
    int kept = 0;
    for (int count; (count = in.read(buffer, kept, CHUNK)) >= 0; ) {
      int end = kept + count;
      if (!marked) {
        marked = faults.isMarked(buffer, kept, end);
      }
      faults.requests.pass(this::passesGates);
      forward(buffer, kept, end);
      kept = Math.min(end, LONGEST_MARKER);
      System.arraycopy(buffer, end - kept, buffer, 0, kept);
    }
    if (silent) {
      cut();
    } else {
      endRequests();
    }
  }

  private void forward(byte[] buffer, int from, int to) throws IOException {
    synchronized (forwarding) {
      if (silent || server.isOutputShutdown()) {
        return;
      }
      if (!dropping && isAffected()) {
        dropping = faults.claimDrop(buffer, from, to);
      }
      server.getOutputStream().write(buffer, from, to - from);
    }
  }

  private void endRequests() throws IOException {
    synchronized (forwarding) {
      if (!server.isOutputShutdown()) {
        server.shutdownOutput();
      }
    }
  }

  private void pumpReplies() throws IOException, InterruptedException {
    InputStream in = server.getInputStream();
    byte[] buffer = new byte[CHUNK];
    for (int count; (count = readReplies(in, buffer)) >= 0; ) {
      if (dropping) {
        // This may answer an earlier request. The server hangs up once it has run all that it got.
        endRequests();
        in.transferTo(OutputStream.nullOutputStream());
        break;
      }
      faults.replies.pass(this::passesGates);
      if (!silent && !halfClosed) {
        client.getOutputStream().write(buffer, 0, count);
      }
    }
    if (!silent) {
      cut();
    }
  }

  /** Treats a reset as the end of the stream, so that silence hides both from the client. */
  private static int readReplies(InputStream in, byte[] buffer) {
    try {
      return in.read(buffer);
    } catch (IOException reset) {
      return -1;
    }
  }

  boolean isAffected() {
    return marked || faults.affectsAll();
  }

  private boolean passesGates() {
    return cut || !isAffected();
  }

  void halfClose() {
    halfClosed = true;
    try {
      client.shutdownOutput();
    } catch (IOException alreadyEnded) {
      cut();
    }
  }

  void silence() {
    silent = true;
  }

  void cut() {
    cut = true;
    try {
      client.close();
      server.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      faults.requests.wake();
      faults.replies.wake();
    }
  }

  boolean isOpen() {
    return !cut;
  }

  boolean hasEnded() {
    return cut && threads.stream().noneMatch(Thread::isAlive);
  }

  void awaitEnd() {
    threads.forEach(Wait::forEnd);
  }
}
