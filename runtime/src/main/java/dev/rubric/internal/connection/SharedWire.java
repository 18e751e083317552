package dev.rubric.internal.connection;

import dev.rubric.Reply;
import dev.rubric.internal.command.Command;
import dev.rubric.internal.stats.Counter;
import dev.rubric.internal.wire.Message;
import dev.rubric.internal.wire.Pulse;
import dev.rubric.internal.wire.Trouble;
import dev.rubric.internal.wire.Wire;
import java.io.IOException;
import java.net.ProtocolException;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/**
 * One socket that many callers share, from its handshake to its end. The pipeline's writer thread
 * alone writes, and this class's reader thread alone reads.
 *
 * <p>Invariant: {@code inFlight} holds the exchanges in the order written, and each stays there
 * until its replies have been read or the socket is gone, whether or not anyone still waits. So a
 * reply can never reach another caller.
 */
final class SharedWire implements Carrier, Silence.Connection {
  /**
   * The most exchanges that are written before a flush, or read before a hand-over. The server and
   * the callers start on the first of a long run while this side is busy with the rest.
   */
  private static final int SLICE = 64;

  private final Endpoint endpoint;
  private final Wire wire;
  private final Pacer pacer;
  private final Runnable onBroken;
  private final Queue<Exchange> inFlight = new ConcurrentLinkedQueue<>();

  /**
   * Read, but not handed over until a slice is full or the reader is about to wait. Reader thread
   * only.
   */
  private final Queue<Answer> answers = new ArrayDeque<>();

  private int callersInAnswers;

  private record Answer(Exchange exchange, List<Reply> replies) {}

  private final Relay relay = new Relay();
  private final Silence silence;

  /** The largest message that the server has been sent. Writer thread only. */
  private long largest = Command.SAFE_BYTES;

  /** Writer thread only. */
  private int unflushed;

  /** Set while nothing may be written until all replies are in. */
  private volatile boolean draining;

  /** Set once nothing more will be written: why the wire closes after the last reply. */
  private volatile @Nullable Counter retiring;

  /** Set once the reader has stopped for good. */
  private volatile @Nullable Trouble end;

  SharedWire(Endpoint endpoint, Wire wire, Pacer pacer, Runnable onBroken) {
    this.endpoint = endpoint;
    this.wire = wire;
    this.pacer = pacer;
    this.onBroken = onBroken;
    silence = new Silence(endpoint, this, inFlight, pacer);
  }

  /** Buffers an exchange. Writer thread only. */
  void write(Exchange exchange) {
    Message message = exchange.claim(this);
    if (message == null) {
      return;
    }
    try {
      Message.Framing framing = wire.frame(message);
      exchange.framing = framing;
      inFlight.add(exchange);
      if (mayBeTooLarge(message)) {
        largest = Math.max(largest, message.job().bytes());
        draining = true;
      }
      wire.write(message, framing);
    } catch (IOException | RuntimeException | Error e) {
      broke(Trouble.of(e));
    }
    if (++unflushed == SLICE) {
      flush();
    }
    failInFlightIfEnded();
  }

  /** Writer thread only. */
  void flush() {
    unflushed = 0;
    try {
      wire.flush();
    } catch (IOException | RuntimeException | Error e) {
      broke(Trouble.of(e));
    }
  }

  /** Closes the wire after the replies that are due. Writer thread only. */
  void retire(Counter reason) {
    flush();
    retiring = reason;
    closeIfRetired();
  }

  /**
   * Returns whether an exchange may be written now; if not, the pacer is nudged when that changes.
   * A server hangs up on a message that is too large for it, so one that may be goes alone.
   */
  boolean takes(@Nullable Exchange next) {
    if (next != null && mayBeTooLarge(next.message())) {
      draining = true;
    }
    if (draining && inFlight.isEmpty()) {
      draining = false;
    }
    return !draining && !silence.isStalled() && retiring == null && wire.isOpen();
  }

  boolean hasEnded() {
    return end != null;
  }

  boolean mayBeBypassed() {
    return silence.mayBeBypassed();
  }

  boolean isTooOld() {
    return endpoint.isTooOld(wire);
  }

  boolean isStalled() {
    return silence.isStalled() && wire.isOpen();
  }

  /** The reader thread's whole life. */
  void readReplies() {
    wire.beforeWaiting(this::handOver);
    try {
      while (true) {
        wire.awaitReply();
        Exchange exchange = inFlight.peek();
        if (exchange == null) {
          throw new ProtocolException("the server sent a reply that nobody asked for");
        }
        answers.add(new Answer(exchange, wire.read(exchange.framing)));
        inFlight.remove();
        if (exchange.hasWaitingCaller()) {
          callersInAnswers++;
        }
        if (answers.size() == SLICE) {
          handOver();
        }
      }
    } catch (IOException | RuntimeException | Error e) {
      Trouble trouble = Trouble.of(e);
      broke(trouble);
      end = trouble;
      pacer.nudge();
      handOver();
      failInFlightIfEnded();
    }
  }

  /** Waking a caller may take this thread's core, so the pacer learns of them all beforehand. */
  private void handOver() {
    silence.broken();
    if (answers.isEmpty()) {
      return;
    }
    wire.pulse().answered(answers.element().exchange().start);
    pacer.callersAnswered(callersInAnswers);
    callersInAnswers = 0;
    for (Answer answer = answers.poll(); answer != null; answer = answers.poll()) {
      answer.exchange().answered(this, answer.replies());
    }
    relay.start();
    if (draining) {
      pacer.nudge();
    }
    closeIfRetired();
  }

  @Override
  public Pulse pulse() {
    return wire.pulse();
  }

  @Override
  public Relay relay() {
    return relay;
  }

  @Override
  public boolean abandon(boolean timedOut) {
    silence.abandoned(timedOut);
    return true;
  }

  @Override
  public boolean isOpen() {
    return wire.isOpen();
  }

  @Override
  public void giveUp(boolean timedOut) {
    endpoint.dropAbandoned(wire, timedOut);
  }

  /** The limit on an argument is apart from that on a command, and may be lowered at any time. */
  private boolean mayBeTooLarge(@Nullable Message message) {
    long bytes = message == null ? 0 : message.job().bytes();
    if (message == null || bytes <= Command.SAFE_BYTES) {
      return false;
    }
    return bytes > largest || message.job().commands().stream().anyMatch(Command::hasLargeWord);
  }

  private void broke(Trouble trouble) {
    if (endpoint.dropBroken(wire, trouble)) {
      onBroken.run();
    }
  }

  private void closeIfRetired() {
    Counter reason = retiring;
    if (reason != null && inFlight.isEmpty()) {
      endpoint.drop(wire, reason);
    }
  }

  private void failInFlightIfEnded() {
    Trouble trouble = end;
    if (trouble != null) {
      for (Exchange exchange = inFlight.poll(); exchange != null; exchange = inFlight.poll()) {
        exchange.lost(this, trouble);
      }
    }
  }
}
