package dev.rubric.benchmarks.soak;

import java.util.BitSet;

/**
 * The milliseconds in which the JVM or the machine kept a thread from running, as seen by tickers
 * that have nothing to do with the client. Thread-safe.
 */
final class Stalls implements AutoCloseable {
  /** One processor may be crowded while another is free. */
  private static final int TICKERS = 4;

  private static final long TICK = 5;

  /** A timer is a little late even on an idle machine. */
  private static final long SLACK = 2;

  private final BitSet stalled = new BitSet();
  private volatile boolean closed;

  static Stalls measure() {
    Stalls stalls = new Stalls();
    for (int i = 0; i < TICKERS; i++) {
      Thread ticker = new Thread(stalls::tick, "ticker-" + i);
      ticker.setDaemon(true);
      ticker.start();
    }
    return stalls;
  }

  synchronized void add(long from, long to) {
    stalled.set(index(from), index(to));
  }

  synchronized long between(long from, long to) {
    return stalled.get(index(from), index(to)).cardinality();
  }

  /** Returns how long a stall that had begun by this time, or by the next tick, went on. */
  synchronized long at(long time) {
    int first = stalled.nextSetBit(index(time));
    return first < 0 || first > index(time + TICK) ? 0 : stalled.nextClearBit(first) - first;
  }

  /** Returns whether stalls took over 5% of the two seconds around this time. */
  boolean isCrowdedAt(long time) {
    return between(Math.max(Clock.ORIGIN, time - 1_000), time + 1_000) > 100;
  }

  synchronized long total() {
    return stalled.cardinality();
  }

  @Override
  public void close() {
    closed = true;
  }

  private void tick() {
    for (long last = Clock.now(); !closed; ) {
      Clock.pause(TICK);
      long now = Clock.now();
      if (now - last > TICK + SLACK) {
        add(last + TICK, now);
      }
      last = now;
    }
  }

  private static int index(long time) {
    return (int) (time - Clock.ORIGIN);
  }
}
