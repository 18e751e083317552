package dev.rubric.benchmarks.load;

import dev.rubric.benchmarks.clients.Calls;
import java.util.concurrent.atomic.AtomicLongArray;
import org.HdrHistogram.Recorder;
import org.jspecify.annotations.Nullable;

/**
 * Checks, counts and times a sequence of calls, of which one is in flight at a time.
 *
 * <p>Only the thread that begins or ends a call writes here, and lanes share no cache line, so
 * counting costs a plain store. All lanes share the recorder, but few of the quick calls get there.
 */
final class Lane {
  private static final int CALLS = 8;
  private static final int STARTED = 9;
  private static final int NEXT_TIMED = 10;

  private final AtomicLongArray padded = new AtomicLongArray(19);
  private final Workload workload;
  private final Recorder latencies;
  private final long first;
  private final int stride;

  Lane(int index, Workload workload, Recorder latencies) {
    this.workload = workload;
    this.latencies = latencies;
    first = Calls.first(index);
    stride = workload.pace().timedEvery;
    // Lanes that move in step must not all time the same turn.
    padded.setPlain(NEXT_TIMED, index % stride);
  }

  /** Returns the number of the call to make now. */
  long begin() {
    long calls = padded.getPlain(CALLS);
    if (calls == padded.getPlain(NEXT_TIMED)) {
      padded.setPlain(STARTED, System.nanoTime());
    }
    return first + calls;
  }

  void end(@Nullable Object result) {
    long calls = padded.getPlain(CALLS);
    long number = first + calls;
    if (calls == padded.getPlain(NEXT_TIMED)) {
      if (workload.isTimed(number)) {
        latencies.recordValue(System.nanoTime() - padded.getPlain(STARTED));
      }
      padded.setPlain(NEXT_TIMED, calls + stride);
    }
    if (!workload.isRight(number, result)) {
      throw new IllegalStateException("Call " + number + " gave a wrong result.");
    }
    padded.setOpaque(CALLS, calls + 1);
  }

  long calls() {
    return padded.getOpaque(CALLS);
  }
}
