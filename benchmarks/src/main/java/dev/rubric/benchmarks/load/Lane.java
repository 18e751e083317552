package dev.rubric.benchmarks.load;

import java.util.concurrent.atomic.AtomicLongArray;
import org.HdrHistogram.Recorder;
import org.jspecify.annotations.Nullable;

/**
 * Checks, counts and times a sequence of calls, of which one is in flight at a time.
 *
 * <p>Only the thread that begins or ends a call writes here, and lanes share no cache line, so
 * counting costs a plain store. All lanes share the recorder, but only every 31st call gets there.
 */
final class Lane {
  private static final int STRIDE = 31;
  private static final int CALLS = 8;
  private static final int STARTED = 9;

  private final AtomicLongArray padded = new AtomicLongArray(18);
  private final Workload workload;
  private final Recorder latencies;
  private final int first;
  private final boolean timeAll;

  Lane(int index, Workload workload, Recorder latencies) {
    this.workload = workload;
    this.latencies = latencies;
    first = index * 101;
    timeAll = workload.isHeavy();
  }

  /** Returns the number of the call to make now. */
  int begin() {
    int number = first + (int) padded.getPlain(CALLS);
    if (isTimed(number)) {
      padded.setPlain(STARTED, System.nanoTime());
    }
    return number;
  }

  void end(@Nullable Object result) {
    long calls = padded.getPlain(CALLS);
    int number = first + (int) calls;
    if (isTimed(number)) {
      latencies.recordValue(System.nanoTime() - padded.getPlain(STARTED));
    }
    if (!workload.isRight(number, result)) {
      throw new IllegalStateException("Call " + number + " gave a wrong result.");
    }
    padded.setOpaque(CALLS, calls + 1);
  }

  long calls() {
    return padded.getOpaque(CALLS);
  }

  private boolean isTimed(int number) {
    return timeAll || number % STRIDE == 0;
  }
}
