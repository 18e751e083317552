package dev.rubric.benchmarks.load;

import dev.rubric.benchmarks.clients.Calls;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.HdrHistogram.Histogram;
import org.HdrHistogram.Recorder;

/** A closed loop: {@code inFlight} calls at all times, beside some CPU-bound threads. */
public record Load(Style style, int inFlight, int busyThreads) {
  public Sample measure(Calls calls, Workload workload, Duration warmUp, Duration duration)
      throws InterruptedException {
    Recorder latencies = new Recorder(Duration.ofHours(1).toNanos(), 2);
    List<Lane> lanes =
        IntStream.range(0, inFlight).mapToObj(i -> new Lane(i, workload, latencies)).toList();
    Traffic traffic = new Traffic(calls, lanes);
    try (BusyThreads busy = new BusyThreads(busyThreads)) {
      // The first reading loads classes, which must not happen among the timed calls.
      Reading.take(lanes, busy);
      traffic.start(style);
      traffic.runFor(warmUp);
      latencies.reset();
      Reading before = Reading.take(lanes, busy);
      Reading after;
      // A slow call may outlast a short run, which then goes on until one ends.
      do {
        traffic.runFor(duration);
        after = Reading.take(lanes, busy);
      } while (after.calls() == before.calls());
      Histogram histogram = latencies.getIntervalHistogram();
      traffic.stop();
      return after.since(before, histogram, workload.weight());
    }
  }

  private record Reading(Usage usage, long calls, long nanos) {
    static Reading take(List<Lane> lanes, BusyThreads busy) {
      Usage usage = Usage.without(busy.threads());
      return new Reading(usage, lanes.stream().mapToLong(Lane::calls).sum(), System.nanoTime());
    }

    Sample since(Reading before, Histogram latencies, int weight) {
      double count = (double) (calls - before.calls) * weight;
      boolean timed = latencies.getTotalCount() > 0;
      return new Sample(
          count * 1e9 / (double) (nanos - before.nanos),
          timed ? (double) latencies.getValueAtPercentile(50) : Double.NaN,
          timed ? (double) latencies.getValueAtPercentile(99) : Double.NaN,
          (double) (usage.cpuNanos() - before.usage.cpuNanos()) / count,
          (double) (usage.bytes() - before.usage.bytes()) / count);
    }
  }
}
