package dev.rubric.benchmarks.load;

import dev.rubric.benchmarks.clients.Calls;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.HdrHistogram.Histogram;
import org.HdrHistogram.Recorder;

/** Puts a load on one client in spells. Between them it is idle, and leaves the CPU to others. */
public final class Meter {
  private static final Duration SPELL = Duration.ofMillis(70);
  private static final Duration PAUSE = Duration.ofMillis(30);
  private static final Duration WINDOW = Duration.ofMillis(600);
  private static final Duration POLL = Duration.ofNanos(200_000);
  private static final Duration QUIET = Duration.ofMillis(40);
  private static final int MOST_QUIET_WAITS = 12;

  /** A compilation counts only when it ends, so one calm window may just lie within a long one. */
  private static final int CALM_WINDOWS = 2;

  private final Load load;
  private final Calls calls;
  private final int weight;
  private final Recorder latencies = new Recorder(Duration.ofHours(1).toNanos(), 2);
  private final List<Lane> lanes;

  public Meter(Load load, Calls calls, Workload workload) {
    this.load = load;
    this.calls = calls;
    weight = workload.weight();
    lanes =
        IntStream.range(0, load.inFlight())
            .mapToObj(i -> new Lane(i, workload, latencies))
            .toList();
  }

  /**
   * Makes at least {@code leastCalls} and goes on until the compiler has little left to do. Returns
   * false if the time ran out first.
   *
   * <p>The spells are short, so that the compiler has seen callers start and stop, and does not
   * throw code away when they do. In the pauses it gets the CPU that many callers would keep from
   * it. After 50 ms without calls, HotSpot would drop the methods that wait to be compiled.
   */
  public boolean warmUp(int leastCalls, Duration limit) throws InterruptedException {
    CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
    long end = System.nanoTime() + limit.toNanos();
    int calm = 0;
    while (calm < CALM_WINDOWS && end - System.nanoTime() > 0) {
      long compiling = compiler.getTotalCompilationTime();
      long nanos = Math.min(WINDOW.toNanos(), end - System.nanoTime());
      for (long from = System.nanoTime(); System.nanoTime() - from < nanos; ) {
        run(Duration.ZERO, SPELL);
        Thread.sleep(PAUSE.toMillis());
      }
      long millis = compiler.getTotalCompilationTime() - compiling;
      boolean idle = Duration.ofMillis(millis).toNanos() < nanos / 10;
      calm = idle && callsEnded() >= leastCalls ? calm + 1 : 0;
    }
    awaitQuiet();
    return calm == CALM_WINDOWS;
  }

  /** Returns once this JVM has fallen quiet again. */
  public Sample measure(Duration leadIn, Duration duration) throws InterruptedException {
    Sample sample = run(leadIn, duration);
    awaitQuiet();
    return sample;
  }

  private Sample run(Duration leadIn, Duration duration) throws InterruptedException {
    Traffic traffic = new Traffic(calls, lanes);
    try (BusyThreads busy = new BusyThreads(load.busyThreads())) {
      traffic.start(load.style());
      traffic.runFor(leadIn);
      Reading before = readAsACallEnds(traffic, busy);
      latencies.reset();
      traffic.runFor(duration);
      Reading after = readAsACallEnds(traffic, busy);
      Sample sample = after.since(before, latencies.getIntervalHistogram(), weight);
      traffic.stop();
      return sample;
    }
  }

  /** With a few slow calls a second, a part of one at either end would skew the rate. */
  private Reading readAsACallEnds(Traffic traffic, BusyThreads busy) throws InterruptedException {
    long ended = callsEnded();
    while (callsEnded() == ended) {
      traffic.runFor(POLL);
    }
    return new Reading(callsEnded(), System.nanoTime(), Usage.without(busy.threads()));
  }

  private long callsEnded() {
    return lanes.stream().mapToLong(Lane::calls).sum();
  }

  private static void awaitQuiet() throws InterruptedException {
    for (int i = 0; i < MOST_QUIET_WAITS; i++) {
      long before = Usage.processCpuNanos();
      Thread.sleep(QUIET.toMillis());
      if (Usage.processCpuNanos() == before) {
        return;
      }
    }
  }

  private record Reading(long calls, long nanos, Usage usage) {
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
