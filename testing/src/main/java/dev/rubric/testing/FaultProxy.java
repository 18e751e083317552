package dev.rubric.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.ServerSocket;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A loopback TCP proxy that breaks connections on demand. Instances are thread-safe. */
public final class FaultProxy implements AutoCloseable {
  private record Listener(ServerSocket socket, Thread thread) {}

  private final Port port = Port.reserve();
  private final Faults faults = new Faults();
  private final Queue<Link> links = new ConcurrentLinkedQueue<>();
  private final AtomicInteger accepted = new AtomicInteger();
  private volatile int targetPort;
  private @Nullable Listener listener;
  private boolean closed;

  private FaultProxy(int targetPort) {
    this.targetPort = targetPort;
  }

  /** Starts a proxy for the server on this port of 127.0.0.1. */
  public static FaultProxy to(int port) {
    FaultProxy proxy = new FaultProxy(port);
    proxy.accept();
    return proxy;
  }

  /** Returns the port that clients connect to. */
  public int port() {
    return port.number();
  }

  /** Returns {@code 127.0.0.1:port}. */
  public String address() {
    return Port.LOOPBACK + ":" + port();
  }

  /** Returns {@code redis://127.0.0.1:port}. */
  public String uri() {
    return "redis://" + address();
  }

  /** Closes all open connections now. What was being held is lost. */
  public void cut() {
    affected().forEach(Link::cut);
  }

  /**
   * Ends the stream of replies on all open connections. Their requests still reach the server until
   * the client closes its side.
   */
  public void halfClose() {
    affected().forEach(Link::halfClose);
  }

  /**
   * Limits all faults but {@link #refuse} to connections that send this text from now on, such as a
   * client's name. Replicas and sentinels that come through the proxy are then left alone.
   *
   * @param text 1 to 1,024 bytes as UTF-8
   */
  public void affectOnly(String text) {
    faults.affectOnly(text);
  }

  private Stream<Link> affected() {
    return links.stream().filter(Link::isAffected);
  }

  /** Stops listening, so that new connections are refused. Open ones go on. */
  public synchronized void refuse() {
    if (listener == null) {
      return;
    }
    try {
      listener.socket().close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Wait.forEnd(listener.thread());
    listener = null;
    port.awaitNoListener();
  }

  /** Listens again after {@link #refuse}. */
  public synchronized void accept() {
    if (closed) {
      throw new IllegalStateException("The proxy is closed.");
    }
    if (listener != null) {
      return;
    }
    try {
      var socket = new ServerSocket(port(), 1024, Port.loopback());
      Thread thread = new Thread(() -> acceptUntilClosed(socket), "fault-proxy-" + port());
      thread.setDaemon(true);
      thread.start();
      listener = new Listener(socket, thread);
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot listen on " + address() + ".", e);
    }
  }

  private void acceptUntilClosed(ServerSocket socket) {
    try {
      while (true) {
        Link link = new Link(socket.accept(), faults);
        links.removeIf(Link::hasEnded);
        links.add(link);
        accepted.incrementAndGet();
        link.start(targetPort);
      }
    } catch (IOException e) {
      if (!socket.isClosed()) {
        throw new UncheckedIOException(e);
      }
    }
  }

  /** Keeps requests from the server, on all connections, until {@link #release}. */
  public void holdRequests() {
    faults.requests.shut();
  }

  /** Keeps replies from the clients, on all connections, until {@link #release}. */
  public void holdReplies() {
    faults.replies.shut();
  }

  /** Delivers what was held, in order, and stops holding. */
  public void release() {
    faults.requests.open();
    faults.replies.open();
  }

  /**
   * Forwards the next request that contains this text, waits until the server has answered, and
   * cuts that connection instead of delivering the reply. Other replies still due on it are lost
   * too. Each call of this method drops one connection.
   *
   * <p>If an earlier reply arrives while the request is still partly on its way, the rest is not
   * forwarded and the request does not run. For a large request, name text near its end.
   *
   * @param text 1 to 1,024 bytes as UTF-8, matched case-sensitively within one argument
   */
  public void dropReplyTo(String text) {
    faults.dropReplyTo(text);
  }

  /**
   * Makes the open connections swallow all traffic for good without closing, as a dead network path
   * does. New connections work.
   */
  public void silence() {
    affected().forEach(Link::silence);
  }

  /** Sends new connections to another port of 127.0.0.1. Open ones stay where they are. */
  public void pointTo(int port) {
    targetPort = port;
  }

  /** Returns how many connections have been accepted so far. */
  public int acceptedConnections() {
    return accepted.get();
  }

  /** Returns how many connections are open now. */
  public int openConnections() {
    return (int) links.stream().filter(Link::isOpen).count();
  }

  /** Cuts all connections and waits until the proxy's threads have ended. */
  @Override
  public synchronized void close() {
    closed = true;
    refuse();
    links.forEach(Link::cut);
    links.forEach(Link::awaitEnd);
    port.close();
  }
}
