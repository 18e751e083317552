package dev.rubric.benchmarks.drills;

import dev.rubric.Redis;
import dev.rubric.testing.ClusterDeployment;
import dev.rubric.testing.RedisServer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Moves 1,000 slots while callers write to all of them. No caller may notice. */
final class Reshard {
  private static final int SLOTS = 1_000;

  private Reshard() {}

  static void run(Report report) throws InterruptedException {
    try (ClusterDeployment cluster = ClusterDeployment.start(3, 0);
        Redis redis = Redis.connect(cluster.uri())) {
      List<RedisServer> primaries = cluster.primaries();
      Callers callers = Callers.mixed(redis, tags());
      while (Audit.list(primaries.get(0), "KEYS", "runs:*").size() < SLOTS) {
        Thread.sleep(100);
      }
      long start = WallClock.micros();
      cluster.migrate(0, SLOTS / 2 - 1, primaries.get(1));
      cluster.migrate(SLOTS / 2, SLOTS - 1, primaries.get(2));
      report.time("moving " + SLOTS + " slots", WallClock.micros() - start);
      List<Write> writes = callers.stop();

      report.count("MOVED replies", redis.stats().get("replies.moved"));
      report.count("ASK replies", redis.stats().get("replies.ask"));
      Audit.check(report, writes, Audit.runs(primaries), write -> false);
      report.violations("errors of any kind", Audit.count(writes, w -> !w.isAcknowledged()));
    }
  }

  /** Returns one hash tag for each slot that moves. */
  private static List<String> tags() {
    Map<Integer, String> bySlot = new HashMap<>();
    for (int i = 0; bySlot.size() < SLOTS; i++) {
      String tag = Integer.toString(i);
      int slot = ClusterDeployment.slot(tag);
      if (slot < SLOTS) {
        bySlot.putIfAbsent(slot, tag);
      }
    }
    return List.copyOf(bySlot.values());
  }
}
