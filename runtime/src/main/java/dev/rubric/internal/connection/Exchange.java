package dev.rubric.internal.connection;

import dev.rubric.Reply;
import dev.rubric.internal.wire.Message;
import dev.rubric.internal.wire.Trouble;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceFieldUpdater;
import org.jspecify.annotations.Nullable;

/**
 * A message and the one who waits for its replies, as connections see them.
 *
 * <p>The at-most-once promise rests on {@code state}. It is <em>waiting</em>, <em>carried</em> (it
 * names the carrier) or <em>over</em>, and over is final. No byte is written before a carrier has
 * claimed the exchange, so one that is stopped while waiting is never written. Whoever makes it
 * over decides the outcome, alone. A waiting exchange is in at most one queue.
 */
public abstract class Exchange {
  private static final Object WAITING = new Object();
  private static final Object OVER = new Object();
  private static final AtomicReferenceFieldUpdater<Exchange, Object> STATE =
      AtomicReferenceFieldUpdater.newUpdater(Exchange.class, Object.class, "state");

  protected final long start;
  private volatile Object state = WAITING;

  /** Null once over, so that a queue that is stuck keeps no arguments alive. */
  private @Nullable Message message;

  /** Set by the carrier before it passes the exchange to its reader. */
  Message.Framing framing = Message.Framing.ONE;

  /** Set before it is first submitted. */
  private boolean fromHolder;

  /** How a stop found the exchange. */
  protected enum Stop {
    ALREADY_OVER,
    NOT_SENT,
    MAY_HAVE_RUN
  }

  protected Exchange(Message message, long start) {
    this.start = start;
    this.message = message;
  }

  /**
   * Takes the replies, and returns false if the exchange was stopped first. In that case the
   * carrier has been abandoned, or is about to be.
   */
  protected abstract boolean answered(Carrier carrier, List<Reply> replies);

  /** Learns that the connection failed after the exchange was claimed. */
  protected abstract void lost(Carrier carrier, Trouble trouble);

  /** Learns that no connection could be opened. */
  protected abstract void notSent(Trouble trouble);

  /**
   * Returns whether, with no connection opened, it keeps its place in the queue for the next try.
   * If not, {@link #notSent} follows. It must not block or route.
   */
  protected boolean waitsAfter(Trouble trouble) {
    return false;
  }

  /** Learns that its server is no longer in use, and that nothing was sent. */
  protected abstract void turnedAway();

  /** Returns what stands for the calling thread, whose exchanges are kept in order. */
  public Object origin() {
    return this;
  }

  /** Returns whether a thread is waiting, which will call {@link Connections#callerResumed}. */
  protected boolean hasWaitingCaller() {
    return false;
  }

  /** A thread that waits for its call makes no other, so nothing of its own can overtake that. */
  protected boolean mayBeOvertaken() {
    return hasWaitingCaller();
  }

  /** Wakes its caller, who then owes the relay a turn. Returns false if the caller has left. */
  protected boolean wakeCaller() {
    return false;
  }

  /** Returns the hold that is to keep the connection that carries this exchange, if any. */
  protected @Nullable Hold hold() {
    return null;
  }

  /** Says whether its thread holds a pooled connection, and so must not wait for a second. */
  public final void fromHolder(boolean holds) {
    fromHolder = holds;
  }

  public final boolean isFromHolder() {
    return fromHolder;
  }

  public final boolean isOver() {
    return state == OVER;
  }

  /** Returns the current attempt. It may be null once the exchange is over. */
  protected final @Nullable Message message() {
    return message;
  }

  /** Goes from waiting to carried, and returns what to write; or null, if it is over. */
  protected final @Nullable Message claim(Carrier carrier) {
    Message claimed = message;
    return claimed != null && STATE.compareAndSet(this, WAITING, carrier) ? claimed : null;
  }

  /** Goes back to waiting with the next attempt, from the same states as {@link #end}. */
  protected final boolean release(@Nullable Carrier carrier, Message next) {
    message = next;
    return STATE.compareAndSet(this, carrier == null ? WAITING : carrier, WAITING);
  }

  /** Goes to over from carried, or from waiting if there is no carrier, unless it is over. */
  protected final boolean end(@Nullable Carrier carrier) {
    message = null;
    return STATE.compareAndSet(this, carrier == null ? WAITING : carrier, OVER);
  }

  /** Goes to over from any state, and tells the carrier if there is one. */
  protected final Stop stop(boolean timedOut) {
    Object before = STATE.getAndSet(this, OVER);
    message = null;
    if (before == OVER) {
      return Stop.ALREADY_OVER;
    }
    boolean mayHaveRun = before instanceof Carrier carrier && carrier.abandon(timedOut);
    return mayHaveRun ? Stop.MAY_HAVE_RUN : Stop.NOT_SENT;
  }
}
