package dev.rubric.benchmarks.drills;

import dev.rubric.Redis;
import dev.rubric.testing.RedisServer;
import dev.rubric.testing.SentinelDeployment;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Has the sentinels replace a healthy primary. It goes on acknowledging writes, which are lost when
 * it is demoted, so the client must leave it at once.
 */
final class Switch {
  private static final int REPETITIONS = 5;
  private static final int TARGET_MILLIS = 100;

  private Switch() {}

  static void run(Report report) throws InterruptedException {
    for (int i = 0; i < REPETITIONS; i++) {
      once(report);
    }
  }

  private static void once(Report report) throws InterruptedException {
    try (SentinelDeployment group = SentinelDeployment.start(1, 3);
        Redis redis = Redis.connect(group.uri())) {
      RedisServer old = group.primary();
      Callers callers = Callers.stamping(redis, Callers.spreadTags());
      Watch naming = Watch.naming(group);
      Watch promotion = Watch.promotion(group.replicas());
      Thread.sleep(1_500);
      RedisServer promoted = group.failover();
      Watch.Moment named = naming.await();
      Thread.sleep(1_000);
      List<Write> writes = callers.stop();

      Map<Long, Long> onOld = Audit.times(old);
      Map<Long, Long> runs = Audit.runs(List.of(old));
      if (!old.info("role").equals("master")) {
        throw new IllegalStateException("The old primary was demoted before it could be read.");
      }
      Map<Long, Long> onNew = Audit.times(promoted);
      // A replicated write bears the same time on both servers. Any other ran on each.
      Audit.runs(List.of(promoted))
          .forEach(
              (id, count) -> {
                boolean replicated = Objects.equals(onOld.get(id), onNew.get(id));
                runs.merge(id, count, replicated ? Math::max : Long::sum);
              });

      long last = onOld.values().stream().reduce(0L, Math::max);
      report.time(
          "naming to last write on the old primary", last - named.earliest(), TARGET_MILLIS);
      report.time("uncertainty of the naming's time", named.uncertainty());
      long promotedAt = promotion.await().earliest();
      report.time("promotion to naming", named.earliest() - promotedAt);
      // A write is lost if the client left too late, or if the replica had yet to receive it.
      report.count(
          "writes on the old primary after the promotion",
          onOld.values().stream().filter(time -> time > promotedAt).count());
      long lastReplicated =
          onOld.keySet().stream().filter(onNew::containsKey).map(onOld::get).reduce(0L, Math::max);
      long lag = Math.max(0, Math.min(last, promotedAt) - lastReplicated);
      report.time("the replica's lag at its promotion", lag);
      report.count(
          "writes on the old primary only, which its demotion will lose",
          onOld.keySet().stream().filter(id -> !onNew.containsKey(id)).count());
      report.count("async writes reordered on the old primary", reordered(writes, onOld));
      report.count("async writes reordered on the new primary", reordered(writes, onNew));
      report.require(
          "runs that never reached the new primary", !onOld.keySet().containsAll(onNew.keySet()));
      Audit.check(report, writes, runs, write -> false);
    }
  }

  /** Counts the writes that ran before one which their thread had made earlier. */
  private static long reordered(List<Write> writes, Map<Long, Long> times) {
    long[] latest = new long[Callers.COUNT];
    long count = 0;
    for (Write write : writes) {
      Long time = times.get(write.id);
      int caller = Callers.callerOf(write);
      if (time != null) {
        count += time < latest[caller] ? 1 : 0;
        latest[caller] = Math.max(latest[caller], time);
      }
    }
    return count;
  }
}
