package dev.rubric.benchmarks.drills;

import dev.rubric.Redis;
import dev.rubric.testing.ClusterDeployment;
import dev.rubric.testing.Deployment;
import dev.rubric.testing.RedisServer;
import dev.rubric.testing.SentinelDeployment;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Kills a primary under load, and times the way back from its replica's promotion. */
final class Kill {
  private static final int REPETITIONS = 5;
  private static final int TARGET_MILLIS = 250;

  /** {@code tags} are those of the shard whose primary died at {@code killed}. */
  private record Outage(List<Write> writes, Set<String> tags, long killed, Watch.Moment promoted) {
    /** Replication is asynchronous, so the victim may have taken its last writes with it. */
    boolean mayBeLost(Write write) {
      return tags.contains(write.tag) && write.start < killed;
    }

    /** Returns when the new primary first acknowledged a write. */
    long recovered() {
      return writes.stream()
          .filter(write -> write.isAcknowledged() && tags.contains(write.tag))
          .mapToLong(write -> write.end)
          .filter(end -> end > promoted.earliest())
          .min()
          .orElseThrow(() -> new IllegalStateException("No write succeeded after the promotion."));
    }

    long lastFailure() {
      return writes.stream()
          .filter(write -> !write.isAcknowledged())
          .mapToLong(write -> write.end)
          .reduce(killed, Math::max);
    }
  }

  private Kill() {}

  static void run(Report report) throws InterruptedException {
    for (int i = 0; i < REPETITIONS; i++) {
      inCluster(report.section("Cluster"), i);
    }
    for (int i = 0; i < REPETITIONS; i++) {
      underSentinel(report.section("Sentinel"));
    }
  }

  private static void inCluster(Report report, int repetition) throws InterruptedException {
    try (ClusterDeployment cluster = ClusterDeployment.start(3, 1)) {
      RedisServer victim = cluster.primaries().get(repetition % 3);
      List<String> tags =
          Callers.spreadTags().stream().filter(tag -> cluster.owner(tag).equals(victim)).toList();
      Outage outage = strike(cluster, victim, cluster.replicasOf(victim), tags);
      describe(report, outage, cluster.primaries(), "promotion", outage.promoted().earliest());
    }
  }

  private static void underSentinel(Report report) throws InterruptedException {
    try (SentinelDeployment group = SentinelDeployment.start(1, 3)) {
      List<RedisServer> replicas = group.replicas();
      Watch naming = Watch.naming(group);
      Outage outage = strike(group, group.primary(), replicas, Callers.spreadTags());
      long named = naming.await().earliest();
      report.time("promotion to first sentinel's naming", named - outage.promoted().earliest());
      describe(report, outage, replicas, "naming", named);
    }
  }

  private static Outage strike(
      Deployment deployment, RedisServer victim, List<RedisServer> replicas, List<String> tags)
      throws InterruptedException {
    deployment.awaitReplication();
    try (Redis redis = Redis.connect(deployment.uri())) {
      Callers callers = Callers.mixed(redis, Callers.spreadTags());
      Watch promotion = Watch.promotion(replicas);
      Thread.sleep(1_000);
      victim.kill();
      long killed = WallClock.micros();
      Watch.Moment promoted = promotion.await();
      // A sentinel may take a second to see the promotion.
      Thread.sleep(2_000);
      return new Outage(callers.stop(), Set.copyOf(tags), killed, promoted);
    }
  }

  /** The {@code signal}, at the time {@code since}, is what makes the new primary safe to use. */
  private static void describe(
      Report report, Outage outage, List<RedisServer> primaries, String signal, long since) {
    long promoted = outage.promoted().earliest();
    report.time(signal + " to first success", outage.recovered() - since, TARGET_MILLIS);
    report.time(signal + " to last failure", outage.lastFailure() - since, TARGET_MILLIS);
    report.time("kill to promotion", promoted - outage.killed());
    report.time("uncertainty of the promotion's time", outage.promoted().uncertainty());
    Map<Long, Long> runs = Audit.runs(primaries);
    Audit.check(report, outage.writes(), runs, outage::mayBeLost);
    report.count(
        "acknowledged by the victim, but not replicated",
        Audit.count(
            outage.writes(),
            w -> w.isAcknowledged() && outage.mayBeLost(w) && !runs.containsKey(w.id)));
  }
}
