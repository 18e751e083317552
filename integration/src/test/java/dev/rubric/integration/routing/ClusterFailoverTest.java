package dev.rubric.integration.routing;

import static dev.rubric.integration.Support.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rubric.Redis;
import dev.rubric.integration.Store;
import dev.rubric.integration.StoreImpl;
import dev.rubric.testing.ClusterDeployment;
import dev.rubric.testing.RedisServer;
import dev.rubric.testing.ServerOptions;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class ClusterFailoverTest {
  @Test
  void followsAManualFailoverAndThenAKill() {
    try (ClusterDeployment cluster = ClusterDeployment.start(3, 1);
        Redis redis = Redis.connect(cluster.owner("n").uri() + "?timeout=60s&retries=1000")) {
      Store store = new StoreImpl(redis);
      RedisServer first = cluster.owner("n");
      RedisServer second = cluster.replicasOf(first).get(0);
      assertThat(store.increment("n")).isEqualTo(1);

      cluster.failover(second);
      assertThat(store.increment("n")).isEqualTo(2);
      eventually(() -> assertThat(store.getFromReplica("n")).isEqualTo("2"));

      second.kill();
      eventually(() -> assertThat(redis.stats().get("servers.failed")).isPositive());
      assertThat(store.increment("n")).isEqualTo(3);
      assertThat(first.info("role")).isEqualTo("master");
    }
  }

  @Test
  void aCallToAllPrimariesNeverLeavesOutOneThatIsNew() {
    try (ClusterDeployment cluster = ClusterDeployment.start(2, 1);
        Redis reader = Redis.connect(cluster.uri() + "?timeout=20s&retries=100");
        Redis writer = Redis.connect(cluster.uri() + "?timeout=20s")) {
      new StoreImpl(reader).setAll(Map.of("a", "A", "b", "B"));
      cluster.failover(cluster.replicasOf(cluster.owner("a")).get(0));
      cluster.owner("a").call("SET", "{a}new", "C");

      assertThat(new StoreImpl(reader).size()).isEqualTo(3);
      eventually(() -> new StoreImpl(writer).flush());
      assertThat(cluster.primaries()).allMatch(primary -> primary.call("DBSIZE").equals(0L));
    }
  }

  @Test
  void aDeadShardDelaysNoOtherAndClusterDownIsWaitedOut() {
    ServerOptions partial =
        ServerOptions.defaults().arguments("--cluster-require-full-coverage", "no");
    try (ClusterDeployment cluster = ClusterDeployment.start(3, 0, partial);
        Redis redis =
            Redis.connect(cluster.uri() + "?timeout=60s&retries=1000&maxQueuedBytes=1MiB")) {
      Store store = new StoreImpl(redis);
      RedisServer frozen = cluster.owner("a");
      RedisServer healthy = cluster.owner("b");
      assertThat(healthy).isNotEqualTo(frozen);
      store.get("a");

      frozen.freeze();
      List<CompletableFuture<Long>> stuck;
      try {
        stuck =
            IntStream.range(0, 5_000)
                .mapToObj(i -> store.incrementAsync("a"))
                .filter(c -> !c.isDone())
                .toList();
        assertThat(stuck).hasSizeLessThan(5_000);
        for (int i = 1; i <= 100; i++) {
          assertThat(store.incrementAsync("b").join()).isEqualTo(i);
        }
        assertThat(stuck).noneMatch(CompletableFuture::isDone);
      } finally {
        frozen.thaw();
      }
      stuck.forEach(CompletableFuture::join);
      assertThat(store.get("a")).isEqualTo("" + stuck.size());

      String slot = "" + ClusterDeployment.slot("b");
      healthy.call("CLUSTER", "DELSLOTS", slot);
      long retried = redis.stats().get("commands.retried");
      CompletableFuture<Long> waiting = store.incrementAsync("b");
      eventually(() -> assertThat(redis.stats().get("commands.retried")).isGreaterThan(retried));
      healthy.call("CLUSTER", "ADDSLOTS", slot);
      assertThat(waiting.join()).isEqualTo(101);
    }
  }
}
