package dev.rubric.internal.wire;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.net.Socket;
import java.net.SocketException;
import java.net.SocketImpl;
import java.util.ArrayDeque;
import java.util.Queue;

/** A socket in name only: it reads what it is handed, and then ends if it has been closed. */
final class MemorySocket extends Socket {
  private final Queue<ByteArrayInputStream> unread = new ArrayDeque<>();
  private boolean closed;

  MemorySocket() throws SocketException {
    super((SocketImpl) null);
  }

  synchronized void receive(byte[] bytes) {
    if (bytes.length > 0) {
      unread.add(new ByteArrayInputStream(bytes));
      notifyAll();
    }
  }

  @Override
  public InputStream getInputStream() {
    return new InputStream() {
      @Override
      public int read() throws InterruptedIOException {
        byte[] one = new byte[1];
        return take(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
      }

      @Override
      public int read(byte[] buffer, int offset, int length) throws InterruptedIOException {
        return take(buffer, offset, length);
      }
    };
  }

  @Override
  public OutputStream getOutputStream() {
    return OutputStream.nullOutputStream();
  }

  @Override
  public synchronized void close() {
    closed = true;
    notifyAll();
  }

  private synchronized int take(byte[] buffer, int offset, int length)
      throws InterruptedIOException {
    while (unread.isEmpty()) {
      if (closed) {
        return -1;
      }
      try {
        wait();
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new InterruptedIOException();
      }
    }
    int count = unread.element().read(buffer, offset, length);
    if (unread.element().available() == 0) {
      unread.remove();
    }
    return count;
  }
}
