package dev.rubric.benchmarks.servers;

import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.Channel;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.time.Duration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.locks.LockSupport;

/**
 * A link that adds a fixed time to each round trip, however many are under way. It is for small
 * messages: a connection that does not take its bytes holds up the others.
 *
 * <p>One thread reads all sockets, and passes replies on at once. Another writes each request when
 * it is due. So every socket has one writer, and neither thread polls.
 */
final class Relay implements AutoCloseable {
  private record Route(SocketChannel to, boolean delayed) {}

  private record Request(SocketChannel to, ByteBuffer bytes, long due) {}

  private final InetSocketAddress server;
  private final long delayNanos;
  private final Selector selector = Selector.open();
  private final ServerSocketChannel listener = ServerSocketChannel.open();
  private final ByteBuffer buffer = ByteBuffer.allocateDirect(1 << 16);
  private final BlockingQueue<Request> requests = new LinkedBlockingQueue<>();
  private final Thread reader = new Thread(this::readAll, "relay-reader");
  private final Thread writer = new Thread(this::writeWhenDue, "relay-writer");

  Relay(InetSocketAddress server, Duration delay) throws IOException {
    this.server = server;
    delayNanos = delay.toNanos();
    listener.bind(new InetSocketAddress(server.getAddress(), 0), 1024);
    listener.configureBlocking(false).register(selector, SelectionKey.OP_ACCEPT);
    reader.start();
    writer.start();
  }

  int port() {
    return listener.socket().getLocalPort();
  }

  private void readAll() {
    try (selector) {
      while (!Thread.currentThread().isInterrupted()) {
        selector.select(this::serve);
      }
      selector.keys().forEach(key -> hangUp(key.channel()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void serve(SelectionKey key) {
    if (key.attachment() instanceof Route route) {
      forward((SocketChannel) key.channel(), route);
      return;
    }
    try {
      SocketChannel client = listener.accept();
      SocketChannel upstream = SocketChannel.open(server);
      watch(client, new Route(upstream, true));
      watch(upstream, new Route(client, false));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void watch(SocketChannel socket, Route route) throws IOException {
    socket.setOption(StandardSocketOptions.TCP_NODELAY, true);
    socket.configureBlocking(false).register(selector, SelectionKey.OP_READ, route);
  }

  private void forward(SocketChannel from, Route route) {
    try {
      int length = from.read(buffer.clear());
      if (length < 0) {
        throw new EOFException();
      }
      if (route.delayed()) {
        ByteBuffer copy = ByteBuffer.allocate(length).put(buffer.flip()).flip();
        requests.add(new Request(route.to(), copy, System.nanoTime() + delayNanos));
      } else {
        write(route.to(), buffer.flip());
      }
    } catch (IOException e) {
      hangUp(from);
      hangUp(route.to());
    }
  }

  private void writeWhenDue() {
    try {
      while (true) {
        Request request = requests.take();
        while (request.due() - System.nanoTime() > 0) {
          LockSupport.parkNanos(request.due() - System.nanoTime());
        }
        try {
          write(request.to(), request.bytes());
        } catch (IOException e) {
          // The reader meets the same failure, and closes both ends.
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private static void write(SocketChannel socket, ByteBuffer bytes) throws IOException {
    while (bytes.hasRemaining()) {
      socket.write(bytes);
    }
  }

  private static void hangUp(Channel channel) {
    try {
      channel.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() {
    reader.interrupt();
    writer.interrupt();
  }
}
