package dev.rubric.internal.wire;

import dev.rubric.internal.config.Access;
import dev.rubric.internal.config.Address;
import dev.rubric.internal.thread.Threads;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.SocketAddress;
import java.net.UnknownHostException;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import redis.clients.jedis.util.IOUtils;

/**
 * Opens one client's sockets, and closes all of them in the end. The connect timeout is a timer
 * that closes the socket. A socket's own timeouts would not cover a slow handshake as a whole, and
 * would make the JDK spend three system calls on every later read.
 */
public class Dialer {
  private final Threads threads;
  private final Set<Socket> open = ConcurrentHashMap.newKeySet();
  private volatile boolean closed;

  public Dialer(Threads threads) {
    this.threads = threads;
  }

  /**
   * Looks the host up afresh and connects to the first of its addresses that answers. A look-up
   * cannot be cut short, so this never runs on a caller's thread.
   */
  public Wire dial(Address address, Access access, Greeting greeting) throws DialException {
    if (!(address instanceof Address.Tcp tcp)) {
      UnixSocket unix = UnixSocket.at(address.toString());
      return connect(unix.socket(), unix.address(), address, access, greeting);
    }
    InetAddress[] candidates;
    try {
      candidates = InetAddress.getAllByName(tcp.host());
    } catch (UnknownHostException e) {
      throw new DialException(new Trouble("the host name is unknown", e));
    }
    for (int i = 0; ; i++) {
      Socket socket = new Socket();
      try {
        SocketAddress target = new InetSocketAddress(candidates[i], tcp.port());
        return connect(socket, target, address, access, greeting);
      } catch (DialException e) {
        if (socket.isConnected() || i == candidates.length - 1) {
          throw e;
        }
      }
    }
  }

  private Wire connect(
      Socket plain, SocketAddress target, Address address, Access access, Greeting greeting)
      throws DialException {
    open.add(plain);
    long start = System.nanoTime();
    long timeout = access.connectTimeout().toNanos();
    Future<?> timer = threads.unlessCancelled(timeout, () -> close(plain, open));
    try {
      if (closed) {
        throw new IOException("the client is closed");
      }
      plain.connect(target);
      Socket secured = plain;
      if (address instanceof Address.Tcp tcp) {
        plain.setTcpNoDelay(true);
        plain.setKeepAlive(true);
        // An abandoned connection is reset, so that the kernel delivers nothing of it later.
        plain.setSoLinger(true, 0);
        if (access.tls() != null) {
          secured = Tls.secure(plain, tcp, access.tls());
        }
      }
      Wire wire = new Wire(plain, secured, open);
      Handshake.perform(wire, access);
      greeting.perform(wire);
      return wire;
    } catch (IOException | RuntimeException | Error e) {
      close(plain, open);
      boolean late = System.nanoTime() - start >= timeout;
      throw new DialException(
          late ? Trouble.of("no answer within " + timeout / 1_000_000 + " ms") : Trouble.of(e));
    } finally {
      timer.cancel(false);
    }
  }

  /** Closes every socket, and any that is opened later. */
  public void close() {
    closed = true;
    for (Socket socket : open) {
      close(socket, open);
    }
  }

  static boolean close(Socket socket, Set<Socket> open) {
    boolean wasOpen = open.remove(socket);
    IOUtils.closeQuietly(socket);
    return wasOpen;
  }
}
