package dev.rubric.internal.wire;

import dev.rubric.Reply;
import dev.rubric.internal.command.Job;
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
public class Wire {
  private final Socket plain;
  private final Set<Socket> open;
  private final CommandWriter writer;
  private final ReplyReader reader;
  private final long openedAt = System.nanoTime();
  private final Pulse pulse = new Pulse();
  private boolean resp3;
  private @Nullable Prelude lastPrelude;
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

  /** Returns how the message will go. It must be written next. */
  public Message.Framing frame(Message message) {
    Message.Framing framing = message.framing(lastPrelude, fence(message.job()));
    if (framing.prelude() != null) {
      lastPrelude = framing.prelude();
    }
    return framing;
  }

  Fence fence(Job job) {
    return Fence.of(job);
  }

  /** Buffers a message. Any part of it may be sent at once. */
  public void write(Message message, Message.Framing framing) throws IOException {
    writer.write(message, framing);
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

  /** Returns whether the start of a reply, not of a push, has been received and not read. */
  public boolean hasUnreadReply() {
    return reader.hasBuffered() && !reader.peek((byte) '>');
  }

  /** Returns whether anything has arrived that has not been read. It costs a system call. */
  public boolean hasInput() {
    try {
      return reader.hasBuffered() || plain.getInputStream().available() > 0;
    } catch (IOException e) {
      return true;
    }
  }

  /** Reads one message's replies, less those to ASKING and the prelude. */
  public List<Reply> read(Message.Framing framing) throws IOException {
    if (framing.replies() == 1 && framing.prefixed() == 0 && framing.fence() == Fence.NONE) {
      return List.of(reply());
    }
    List<Reply> toSetUp = new ArrayList<>();
    List<Reply> toPrefixes = new ArrayList<>(framing.prefixed());
    List<Reply> replies = new ArrayList<>(framing.replies());
    while (toSetUp.size() < framing.setUp().size()) {
      toSetUp.add(reply());
    }
    while (replies.size() < framing.replies()) {
      if (toPrefixes.size() < framing.prefixed()) {
        toPrefixes.add(reply());
      }
      replies.add(reply());
    }
    if (framing.fence() != Fence.NONE) {
      framing.fence().check(replies, reply());
    }
    Prelude prelude = framing.prelude();
    if (prelude != null) {
      pulse.prelude(prelude.accepts(toSetUp, toPrefixes) ? prelude : null);
    }
    return replies;
  }

  /** A server hangs up after a protocol error, such as an argument that is too large for it. */
  private Reply reply() throws IOException {
    Reply reply = reader.reply();
    if (reply instanceof Reply.Failure error && error.message().startsWith("ERR Protocol error")) {
      close();
    }
    return reply;
  }

  /** Reads whatever comes next, with a push as an array, the way that RESP2 sends it. */
  public Reply readReplyOrPush() throws IOException {
    return reader.replyOrPush();
  }

  /** Writes a message and reads its replies. */
  public List<Reply> exchange(Message message) throws IOException {
    Message.Framing framing = frame(message);
    write(message, framing);
    flush();
    return read(framing);
  }

  public Pulse pulse() {
    return pulse;
  }

  public boolean speaksResp3() {
    return resp3;
  }

  void speaksResp3(boolean agreed) {
    resp3 = agreed;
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
    return !pulse.isClosed();
  }

  /** Closes the socket without flushing or blocking, and returns whether it was open. */
  public boolean close() {
    pulse.close();
    return Dialer.close(plain, open);
  }
}
