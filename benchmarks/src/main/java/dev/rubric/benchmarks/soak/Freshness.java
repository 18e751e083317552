package dev.rubric.benchmarks.soak;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.stream.Stream;

/**
 * Checks cached reads. Each tag has two keys, one written by the caching client and one by another.
 * A key holds the highest number of any write to it, so it never falls unless a failover takes that
 * write. Thread-safe.
 */
final class Freshness {
  private static final long BOUND = 1_000;

  /** Who writes a key. */
  enum Writer {
    SELF,
    OTHER
  }

  /** The write that a read which starts at {@code time} must see, or a later one. */
  record Due(Writer writer, int write, long time) {}

  private record Stale(Due due, long seen) {}

  private final AtomicIntegerArray own = new AtomicIntegerArray(Logbook.TAGS);
  private final List<NavigableMap<Long, Integer>> others =
      Stream.<NavigableMap<Long, Integer>>generate(ConcurrentSkipListMap::new)
          .limit(Logbook.TAGS)
          .toList();
  private final Queue<Stale> stale = new ConcurrentLinkedQueue<>();

  /** The other client makes one write at a time. */
  void acknowledged(Writer writer, int tag, int write, long time) {
    if (writer == Writer.SELF) {
      own.accumulateAndGet(tag, write, Math::max);
    } else {
      others.get(tag).put(time, write);
    }
  }

  Due due(Writer writer, int tag, long time) {
    if (writer == Writer.SELF) {
      return new Due(writer, own.get(tag), time);
    }
    Map.Entry<Long, Integer> old = others.get(tag).lowerEntry(time - BOUND);
    return new Due(writer, old == null ? 0 : old.getValue(), time);
  }

  void read(Due due, long seen) {
    if (seen < due.write()) {
      stale.add(new Stale(due, seen));
    }
  }

  /**
   * Returns how many stale reads failovers explain: the write was lost, or another client made it
   * while there were two primaries.
   */
  long check(History history, List<Failover> failovers, Violations violations) {
    long excused = 0;
    for (Stale read : stale) {
      Due due = read.due();
      boolean own = due.writer() == Writer.SELF;
      if (history.wasLostInFailover(due.write())
          || (!own && failovers.stream().anyMatch(failover -> failover.covers(due.time())))) {
        excused++;
      } else {
        violations.add(
            own ? Rule.STALE_AFTER_OWN_WRITE : Rule.STALE_AFTER_OTHERS_WRITE, read.toString());
      }
    }
    return excused;
  }
}
