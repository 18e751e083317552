package dev.rubric.internal.pubsub;

import dev.rubric.Reply;
import dev.rubric.internal.call.Outcome;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * One listener's backlog. Its runner takes all that has gathered at once, so a stream of messages
 * costs no hand-over for each.
 *
 * <p>Invariants: the monitor guards all but {@code taken} and {@code closed}, and is never held in
 * users' code. There is at most one runner, and none before {@link #open}. After each dropped
 * message comes a gap that the listener has not yet begun to hear of.
 */
final class Mailbox {
  private final String method;
  private final Recipient recipient;
  private final Runners runners;
  private final Allowance allowance;
  private final AtomicLong taken = new AtomicLong();
  private volatile boolean closed;
  private Queue<Letter> letters = new ArrayDeque<>();
  private long accepted;

  /** An earlier value of {@code taken}, which spares most messages a look at the runner's line. */
  private long takenAtLeast;

  private boolean idle;
  private boolean lagging;
  private boolean overflowing;
  private boolean gapOwed;

  /** The gap that no message follows yet, if the listener has still to hear of it. */
  private @Nullable Letter lastGap;

  Mailbox(String method, Recipient recipient, Runners runners, Allowance allowance) {
    this.method = method;
    this.recipient = recipient;
    this.runners = runners;
    this.allowance = allowance;
  }

  /** Lets delivery begin. */
  synchronized void open() {
    idle = true;
    if (!letters.isEmpty()) {
      wake();
    }
  }

  synchronized void close() {
    closed = true;
    letters = new ArrayDeque<>();
    stopLagging();
  }

  synchronized void offer(Letter message) {
    if (closed) {
      return;
    }
    settleGap();
    long bytes = message.bytes();
    if (accepted + bytes - takenAtLeast <= allowance.assured / 2 || hasRoomFor(bytes)) {
      accepted += bytes;
      overflowing = false;
      lastGap = null;
      add(message);
    } else {
      overflowing = true;
      gap();
    }
  }

  synchronized void gap() {
    gapOwed = false;
    if (lastGap == null) {
      lastGap = new Letter.Gap();
      add(lastGap);
    }
  }

  /** Notes a gap that can wait until the next message, as more of it may be about to end. */
  synchronized void oweGap() {
    gapOwed = true;
  }

  synchronized void settleGap() {
    if (gapOwed) {
      gap();
    }
  }

  synchronized void refused(Outcome.Failure failure) {
    add(new Letter.Refusal(failure));
  }

  /** After an overflow it takes half the room, or every other letter would be a gap. */
  private boolean hasRoomFor(long bytes) {
    takenAtLeast = taken.get();
    long backlog = accepted - takenAtLeast;
    if (!lagging && backlog + bytes > allowance.assured) {
      lagging = true;
      allowance.fellBehind();
    }
    return backlog == 0 || backlog + bytes <= allowance.share() / (overflowing ? 2 : 1);
  }

  private void stopLagging() {
    if (lagging) {
      lagging = false;
      allowance.caughtUp();
    }
  }

  private void add(Letter letter) {
    letters.add(letter);
    if (idle) {
      wake();
    }
  }

  private void wake() {
    idle = false;
    runners.execute(this::deliverAll);
  }

  private void deliverAll() {
    for (Queue<Letter> batch = takeAll(); batch != null; batch = takeAll()) {
      for (Letter letter = batch.poll(); letter != null && !closed; letter = batch.poll()) {
        taken.lazySet(taken.get() + letter.bytes());
        try {
          deliver(letter);
        } catch (Throwable thrown) {
          log(thrown);
        }
        // A listener that interrupts itself must not fail the calls of the next.
        Thread.interrupted();
      }
    }
  }

  private synchronized @Nullable Queue<Letter> takeAll() {
    if (letters.isEmpty()) {
      idle = true;
      stopLagging();
      return null;
    }
    Queue<Letter> batch = letters;
    letters = new ArrayDeque<>();
    return batch;
  }

  private void deliver(Letter letter) {
    if (letter instanceof Letter.Message message) {
      Reply.Bulk payload = message.payload();
      Reply own = message.shared() ? new Reply.Bulk(payload.bytes().clone()) : payload;
      recipient.message(message.origin(), message.channel(), own, () -> !closed);
    } else if (letter instanceof Letter.Refusal refusal) {
      recipient.error(refusal.failure().exception(method));
    } else {
      reached(letter);
      LoggerFactory.getLogger(Mailbox.class)
          .warn("{}: messages may be lost; it was cut off, or its listener fell behind", method);
      recipient.gap();
    }
  }

  @SuppressWarnings("ReferenceEquality")
  private synchronized void reached(Letter gap) {
    if (lastGap == gap) {
      lastGap = null;
    }
  }

  /** Leaves out the exception's message, which often repeats the payload. */
  private void log(Throwable thrown) {
    Throwable trace = new Throwable(thrown.getClass().getName());
    trace.setStackTrace(thrown.getStackTrace());
    LoggerFactory.getLogger(Mailbox.class).warn("{}: the listener threw", method, trace);
  }
}
