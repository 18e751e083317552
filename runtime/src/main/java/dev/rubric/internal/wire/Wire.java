package dev.rubric.internal.wire;

import dev.rubric.Reply;
import java.io.FilterInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An open, authenticated socket. One thread may write while another reads, and any may close.
 * Nothing here times out: closing is how a read or write is ended. After any exception, checked or
 * not, the place in the stream is unknown and the wire must be closed.
 */
public final class Wire {
  private final Socket plain;
  private final Set<Socket> open;
  private final CommandWriter writer;
  private final ReplyReader reader;
  private final long openedAt = System.nanoTime();
  private volatile boolean closed;
  private @Nullable Runnable beforeWaiting;

  Wire(Socket plain, Socket secured, Set<Socket> open) throws IOException {
    this.plain = plain;
    this.open = open;
    writer = new CommandWriter(secured.getOutputStream());
    reader =
        new ReplyReader(
            new FilterInputStream(secured.getInputStream()) {
              @Override
              public int read(byte[] buffer, int offset, int length) throws IOException {
                if (beforeWaiting != null) {
                  beforeWaiting.run();
                }
                return in.read(buffer, offset, length);
              }
            });
  }

  /** Buffers a message. Any part of it may be sent at once. */
  public void write(Message message) throws IOException {
    writer.write(message);
  }

  public void flush() throws IOException {
    writer.flush();
  }

  /** Sets what the reading thread does whenever it has used up the bytes received. */
  public void beforeWaiting(Runnable action) {
    beforeWaiting = action;
  }

  /** Waits until a reply begins to arrive. */
  public void awaitReply() throws IOException {
    reader.awaitReply();
  }

  /** Returns whether bytes have been received that no read has taken yet. */
  public boolean hasBuffered() {
    return reader.hasBuffered();
  }

  /** Reads one message's replies, less those to ASKING. */
  public List<Reply> read(Message.Expected expected) throws IOException {
    if (expected.replies() == 1 && expected.askings() == 0) {
      return List.of(reader.reply());
    }
    List<Reply> replies = new ArrayList<>(expected.replies());
    for (int i = 0; i < expected.replies(); i++) {
      if (i < expected.askings()) {
        reader.reply();
      }
      replies.add(reader.reply());
    }
    return replies;
  }

  /** Reads whatever comes next, with a push as an array, the way that RESP2 sends it. */
  public Reply readReplyOrPush() throws IOException {
    return reader.replyOrPush();
  }

  /** Writes a message and reads its replies. */
  public List<Reply> exchange(Message message) throws IOException {
    write(message);
    flush();
    return read(message.expected());
  }

  public long ageNanos(long now) {
    return now - openedAt;
  }

  /** Returns the server's IP address, or null for a UNIX socket. */
  public @Nullable InetAddress peer() {
    return plain.getClass() == Socket.class ? plain.getInetAddress() : null;
  }

  /** Returns false once {@link #close} has been called. */
  public boolean isOpen() {
    return !closed;
  }

  /** Closes the socket without flushing or blocking, and returns whether it was open. */
  public boolean close() {
    closed = true;
    return Dialer.close(plain, open);
  }
}
