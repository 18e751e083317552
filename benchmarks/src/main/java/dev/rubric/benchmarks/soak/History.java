package dev.rubric.benchmarks.soak;

import dev.rubric.benchmarks.drills.Ending;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Each write as its caller saw it, and as the servers did, in 16 bytes.
 *
 * <p>Any thread may begin a write, and then alone says how it ended. One thread adds the servers'
 * evidence. The check comes after all of them have finished.
 */
final class History {
  private static final int PAGE = 1 << 16;
  private static final long NOT_RUN = -1;

  /** How long after the sentinels' word a client may still hand a write to the old primary. */
  private static final long LEAVING_MILLIS = 250;

  /** The writes in one of a server's files since the last audit, in the order that they ran. */
  @SuppressWarnings("ArrayRecordComponent")
  record Passage(String server, int[] writes) {}

  /** {@code told} holds a reply's stamp, {@link #NOT_RUN}, or zero if the outcome is unknown. */
  private static final class Page {
    final long[] told = new long[PAGE];
    final long[] ran = new long[PAGE];
  }

  private final AtomicInteger count = new AtomicInteger();
  private final AtomicReferenceArray<@Nullable Page> pages =
      new AtomicReferenceArray<>(Integer.MAX_VALUE / PAGE + 1);
  private final BitSet repeated = new BitSet();
  private final BitSet found = new BitSet();
  private final Map<Integer, Failover> lost = new HashMap<>();

  /** Returns the new write's number. Numbers rise. */
  int begin() {
    return count.getAndIncrement();
  }

  void acknowledged(int write, long stamp) {
    page(write).told[write % PAGE] = stamp;
  }

  void failed(int write, Ending ending) {
    page(write).told[write % PAGE] = ending == Ending.NOT_RUN ? NOT_RUN : 0;
  }

  /** Notes that a server's journal has the write. */
  void ran(int write, long stamp) {
    long[] ran = page(write).ran;
    if (ran[write % PAGE] == 0) {
      ran[write % PAGE] = stamp;
    } else if (ran[write % PAGE] != stamp) {
      repeated.set(write);
    }
  }

  /** Notes that the write was in the data of a primary, at a time without any failover. */
  void found(int write) {
    found.set(write);
  }

  /**
   * Marks what a failover took. Replication copies a journal in order, so that can only be the end
   * of the old primary's: writes that no other server got, with no surviving write after them.
   */
  void explain(Failover failover, List<Passage> passages) {
    Set<Integer> end = new HashSet<>();
    for (Passage passage : passages) {
      if (passage.server().equals(failover.replaced())) {
        int[] writes = passage.writes();
        for (int i = writes.length - 1; i >= 0 && !found.get(writes[i]); i--) {
          end.add(writes[i]);
        }
      }
    }
    for (Passage passage : passages) {
      if (!passage.server().equals(failover.replaced())) {
        IntStream.of(passage.writes()).forEach(end::remove);
      }
    }
    end.forEach(write -> lost.put(write, failover));
  }

  boolean wasLostInFailover(int write) {
    return lost.containsKey(write);
  }

  long acknowledgedAndLost() {
    return lost.keySet().stream().filter(write -> page(write).told[write % PAGE] > 0).count();
  }

  int size() {
    return count.get();
  }

  void check(Stalls stalls, Violations violations) {
    repeated.stream().forEach(write -> violations.add(Rule.RAN_TWICE, describe(write)));
    for (int write = 0; write < size(); write++) {
      Rule broken = brokenBy(write, stalls);
      if (broken != null) {
        violations.add(broken, describe(write));
      }
    }
  }

  private @Nullable Rule brokenBy(int write, Stalls stalls) {
    long told = page(write).told[write % PAGE];
    long ran = page(write).ran[write % PAGE];
    if (told <= 0) {
      boolean denied = told == NOT_RUN;
      return denied && (ran != 0 || found.get(write)) ? Rule.RAN_THOUGH_DENIED : null;
    } else if (ran == 0) {
      return Rule.NEVER_RAN;
    } else if (told != ran && !repeated.get(write)) {
      return Rule.WRONG_REPLY;
    } else if (found.get(write)) {
      return null;
    }
    Failover failover = lost.get(write);
    if (failover == null) {
      return Rule.MISSING;
    }
    // A write that was sent in time may be held up for as long as its caller waits.
    long named = failover.named();
    long time = Stamp.time(ran);
    boolean late =
        time > named
            && time - named - stalls.between(named, time) > Recorder.TIMEOUT + LEAVING_MILLIS;
    return late ? Rule.SENT_TO_REPLACED : null;
  }

  private String describe(int write) {
    long told = page(write).told[write % PAGE];
    long ran = page(write).ran[write % PAGE];
    return "write %d was answered with %s, and first logged as %s"
        .formatted(write, told == NOT_RUN ? "not run" : Stamp.text(told), Stamp.text(ran));
  }

  private Page page(int write) {
    Page page = pages.get(write / PAGE);
    if (page != null) {
      return page;
    }
    Page fresh = new Page();
    return Objects.requireNonNullElse(pages.compareAndExchange(write / PAGE, null, fresh), fresh);
  }
}
