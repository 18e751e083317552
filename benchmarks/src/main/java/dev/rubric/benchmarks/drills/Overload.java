package dev.rubric.benchmarks.drills;

import dev.rubric.Redis;
import dev.rubric.annotations.RedisCommand;
import dev.rubric.annotations.RedisRepository;
import dev.rubric.testing.RedisServer;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.LongAccumulator;
import java.util.concurrent.atomic.LongAdder;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Offers async writes at a fixed rate to a server that is frozen for 30 s. */
final class Overload {
  private static final int PER_SECOND = 50_000;
  private static final int WARM_UP_SECONDS = 2;
  private static final int FROZEN_SECONDS = 30;
  private static final int RECOVERY_SECONDS = 3;
  private static final int CALLS =
      PER_SECOND * (WARM_UP_SECONDS + FROZEN_SECONDS + RECOVERY_SECONDS);

  /** The default deadline, and 100 ms. */
  private static final long LATEST_END_MICROS = 2_100_000;

  /** A key for each write shows which of them ran. */
  @RedisRepository
  interface Sink {
    @RedisCommand("SET <id> <value>")
    CompletableFuture<Void> put(int id, byte[] value);
  }

  private final @Nullable Ending[] endings = new Ending[CALLS];
  private final CountDownLatch open = new CountDownLatch(CALLS);
  private final LongAdder late = new LongAdder();
  private final LongAccumulator longest = new LongAccumulator(Math::max, 0);
  private final LongAccumulator lastFailure = new LongAccumulator(Math::max, 0);
  private final LongAccumulator recovered = new LongAccumulator(Math::min, Long.MAX_VALUE);
  private volatile long thawed = Long.MAX_VALUE;

  private Overload() {}

  static void run(Report report) throws InterruptedException {
    try (RedisServer server = RedisServer.start();
        Redis redis = Redis.connect(server.uri())) {
      new Overload().run(report, server, new Overload_SinkImpl(redis));
    }
  }

  private void run(Report report, RedisServer server, Sink sink) throws InterruptedException {
    long start = WallClock.micros();
    CompletableFuture<Void> offering = CompletableFuture.runAsync(() -> offer(sink));
    TimeUnit.SECONDS.sleep(WARM_UP_SECONDS);
    server.freeze();
    TimeUnit.SECONDS.sleep(FROZEN_SECONDS);
    thawed = WallClock.micros();
    server.thaw();
    offering.join();
    report.count("writes offered a second", CALLS * 1_000_000L / (WallClock.micros() - start));
    report.violations(
        "calls that never ended", open.await(10, TimeUnit.SECONDS) ? 0 : open.getCount());
    report.violations("calls that ended over 100 ms past the deadline", late.sum());
    report.time("longest call", longest.get());
    boolean hasRecovered = recovered.get() != Long.MAX_VALUE;
    report.require("no recovery", hasRecovered);
    if (hasRecovered) {
      report.time("thaw to first success of a new call", recovered.get() - thawed);
      report.time("thaw to last failure", lastFailure.get() - thawed);
    }
    report.count(
        "time in garbage collection (ms)",
        ManagementFactory.getGarbageCollectorMXBeans().stream()
            .mapToLong(GarbageCollectorMXBean::getCollectionTime)
            .sum());
    audit(report, server);
  }

  private void offer(Sink sink) {
    byte[] value = new byte[1_024];
    new Random(1).nextBytes(value);
    long origin = System.nanoTime();
    for (int i = 0; i < CALLS; i++) {
      while (System.nanoTime() - origin < i * (1_000_000_000L / PER_SECOND)) {
        LockSupport.parkNanos(500_000);
      }
      int id = i;
      long start = WallClock.micros();
      var unused = sink.put(id, value).whenComplete((none, failure) -> ended(id, start, failure));
    }
  }

  private void ended(int id, long start, @Nullable Throwable failure) {
    long end = WallClock.micros();
    endings[id] = Ending.of(failure);
    longest.accumulate(end - start);
    late.add(end - start > LATEST_END_MICROS ? 1 : 0);
    if (failure != null) {
      lastFailure.accumulate(end);
    } else if (start > thawed) {
      recovered.accumulate(end);
    }
    open.countDown();
  }

  private void audit(Report report, RedisServer server) {
    boolean[] ran = new boolean[CALLS];
    String cursor = "0";
    do {
      List<?> page = Audit.list(server, "SCAN", cursor, "COUNT", "10000");
      cursor = page.get(0).toString();
      ((List<?>) page.get(1)).forEach(key -> ran[Integer.parseInt(key.toString())] = true);
    } while (!cursor.equals("0"));
    report.count("acknowledged", count(Ending.ACKNOWLEDGED, id -> true));
    report.count("reported as not run", count(Ending.NOT_RUN, id -> true));
    report.count("reported as unknown", count(Ending.UNKNOWN, id -> true));
    report.violations("other errors", count(Ending.OTHER_ERROR, id -> true));
    report.violations("reported as not run, but ran", count(Ending.NOT_RUN, id -> ran[id]));
    report.violations("acknowledged, but on no server", count(Ending.ACKNOWLEDGED, id -> !ran[id]));
  }

  private long count(Ending ending, IntPredicate condition) {
    return IntStream.range(0, CALLS).filter(id -> endings[id] == ending).filter(condition).count();
  }
}
