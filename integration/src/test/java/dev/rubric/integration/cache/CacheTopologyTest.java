package dev.rubric.integration.cache;

import static dev.rubric.integration.Support.eventually;
import static dev.rubric.integration.Support.runs;
import static dev.rubric.integration.cache.Hits.cached;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rubric.Redis;
import dev.rubric.integration.Store;
import dev.rubric.integration.StoreImpl;
import dev.rubric.testing.ClusterDeployment;
import dev.rubric.testing.RedisServer;
import dev.rubric.testing.ReplicatedDeployment;
import dev.rubric.testing.SentinelDeployment;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class CacheTopologyTest {
  @Test
  void replicasInvalidateWhatWasReadFromThem() {
    try (ReplicatedDeployment deployment = ReplicatedDeployment.start(2);
        Redis redis = Redis.connect(deployment.uri() + "?readFrom=replica")) {
      Catalog catalog = new CatalogImpl(redis);
      assertThat(cached(redis, () -> catalog.get("k"))).isNull();
      deployment.primary().call("SET", "k", "new");

      eventually(() -> assertThat(catalog.get("k")).isEqualTo("new"));
      assertThat(runs(deployment.primary(), "get")).isZero();
    }
  }

  @Test
  void aSentinelFailoverDropsWhatTheOldPrimarySaid() {
    try (SentinelDeployment deployment = SentinelDeployment.start(1, 1);
        Redis redis = Redis.connect(deployment.uri())) {
      Catalog catalog = new CatalogImpl(redis);
      assertThat(cached(redis, () -> catalog.get("k"))).isNull();
      RedisServer old = deployment.primary();
      deployment.failover().call("SET", "k", "new");

      eventually(() -> assertThat(catalog.get("k")).isEqualTo("new"));
      assertThat(old.call("GET", "k")).as("the old primary has not heard of it").isNull();
    }
  }

  @Test
  void aClusterInvalidatesAcrossSlotsMovesAndFailovers() {
    try (ClusterDeployment cluster = ClusterDeployment.start(3, 1);
        Redis redis = Redis.connect(cluster.uri() + "?timeout=20s")) {
      Catalog catalog = new CatalogImpl(redis);
      Store store = new StoreImpl(redis);
      store.setAll(Map.of("a", "1", "b", "1"));
      assertThat(cached(redis, () -> catalog.getAll(List.of("a", "b")))).containsExactly("1", "1");
      cluster.owner("b").call("SET", "b", "2");
      eventually(() -> assertThat(catalog.getAll(List.of("a", "b"))).containsExactly("1", "2"));

      cached(redis, () -> catalog.get("a"));
      cached(redis, () -> catalog.get("{a}absent"));
      int slot = ClusterDeployment.slot("a");
      cluster.migrate(slot, slot, cluster.owner("b"));
      cluster.owner("a").call("MSET", "a", "3", "{a}absent", "3");
      eventually(() -> assertThat(catalog.get("{a}absent")).isEqualTo("3"));
      eventually(() -> assertThat(catalog.get("a")).isEqualTo("3"));

      cached(redis, () -> catalog.get("a"));
      cluster.failover(cluster.replicasOf(cluster.owner("a")).get(0));
      cluster.owner("a").call("SET", "a", "4");
      eventually(() -> assertThat(catalog.get("a")).isEqualTo("4"));
    }
  }
}
