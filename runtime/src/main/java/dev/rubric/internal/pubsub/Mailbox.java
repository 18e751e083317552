package dev.rubric.internal.pubsub;

import dev.rubric.internal.call.Outcome;
import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * One listener's backlog. Its runner takes all that has gathered at once, so a stream of messages
 * costs no hand-over for each.
 *
 * <p>Invariants: the monitor guards everything, and is never held in users' code. There is at most
 * one runner, and none before {@link #open}. After each dropped message comes a gap that the
 * listener has not yet begun to hear of.
 */
final class Mailbox {
  private static final int FULL_BATCH = 256;

  private final Postman postman;
  private final Runners runners;
  private final Allowance allowance;
  private boolean closed;
  private Queue<Letter> letters = new ArrayDeque<>();
  private long accepted;

  /** An earlier count of the bytes taken. Asking for each message would slow both threads. */
  private long takenAtLeast;

  private boolean idle;
  private boolean lagging;
  private boolean overflowing;
  private boolean gapOwed;

  /** The gap that no message follows yet, if the listener has still to hear of it. */
  private @Nullable Letter lastGap;

  Mailbox(Postman postman, Runners runners, Allowance allowance) {
    this.postman = postman;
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
    postman.stop();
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

  /** Returns all the letters, or null to the runner whose turn is over. */
  synchronized @Nullable Queue<Letter> takeAll() {
    if (letters.isEmpty()) {
      idle = true;
      stopLagging();
      return null;
    }
    Queue<Letter> batch = letters;
    letters = new ArrayDeque<>();
    return batch;
  }

  /** Returns whether the runner has nothing better to do than let more letters arrive. */
  synchronized boolean mayGather() {
    return letters.size() < FULL_BATCH && !runners.hasQueue();
  }

  /** Learns that the listener is about to hear of a gap, which so covers no later loss. */
  @SuppressWarnings("ReferenceEquality")
  synchronized void reached(Letter gap) {
    if (lastGap == gap) {
      lastGap = null;
    }
  }

  /** After an overflow it takes half the room, or every other letter would be a gap. */
  private boolean hasRoomFor(long bytes) {
    takenAtLeast = postman.bytesTaken();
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
    runners.execute(() -> postman.empty(this));
  }
}
