package dev.rubric.integration.routing;

import static dev.rubric.integration.Support.eventually;
import static dev.rubric.integration.Support.runs;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.rubric.Redis;
import dev.rubric.RedisBuilder;
import dev.rubric.UnavailableException;
import dev.rubric.integration.Store;
import dev.rubric.integration.StoreImpl;
import dev.rubric.testing.FaultProxy;
import dev.rubric.testing.RedisServer;
import dev.rubric.testing.SentinelDeployment;
import dev.rubric.testing.ServerOptions;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class SentinelTest {
  @AutoClose
  private static final SentinelDeployment SHARED =
      SentinelDeployment.start(
          1,
          3,
          ServerOptions.defaults().password("data"),
          ServerOptions.defaults().password("watch"));

  private static RedisBuilder builder(String... sentinels) {
    return Redis.builder()
        .sentinels(sentinels)
        .sentinelName(SentinelDeployment.NAME)
        .password("data")
        .sentinelPassword("watch");
  }

  private static String sentinel(int index) {
    return SHARED.sentinels().get(index).address();
  }

  @Test
  void findsPrimaryAndReplicasPastASentinelThatIsDown() {
    try (FaultProxy down = FaultProxy.to(SHARED.sentinels().get(0).port())) {
      down.refuse();
      try (Redis redis = builder(down.address(), sentinel(1)).connect()) {
        Store store = new StoreImpl(redis);
        store.set("k", "v");

        assertThat(SHARED.primary().call("GET", "k")).isEqualTo("v");
        eventually(() -> assertThat(store.getFromReplica("k")).isEqualTo("v"));
        assertThat(runs(SHARED.replicas().get(0), "get")).isPositive();
        assertThatThrownBy(() -> redis.addServer("localhost:1"))
            .isInstanceOf(IllegalStateException.class);
      }
    }
  }

  @Test
  void sentinelsThatHangDoNotKeepALazyClientFromStarting() {
    try (FaultProxy first = FaultProxy.to(SHARED.sentinels().get(0).port());
        FaultProxy second = FaultProxy.to(SHARED.sentinels().get(1).port())) {
      first.holdReplies();
      second.holdReplies();
      try (Redis redis =
          builder(first.address(), second.address(), sentinel(2)).lazy(true).connect()) {
        eventually(() -> assertThat(new StoreImpl(redis).increment("lazy")).isPositive());
      }
    }
  }

  @Test
  void saysWhatIsWrong() {
    assertThatThrownBy(builder(sentinel(0)).sentinelName("other")::connect)
        .isInstanceOf(UnavailableException.class)
        .hasMessageContaining("knows no primary called other");
    assertThatThrownBy(builder(sentinel(0)).sentinelPassword("wrong")::connect)
        .hasMessageContainingAll("the sentinel " + sentinel(0), "WRONGPASS");
    assertThatThrownBy(builder(sentinel(0)).password("wrong")::connect)
        .hasMessageContainingAll(SHARED.primary().address(), "WRONGPASS");
    assertThatThrownBy(() -> Redis.connect("redis://:watch@" + sentinel(0)))
        .hasMessageContaining("use redis-sentinel://");
  }

  @Test
  void leavesTheOldPrimaryOnTheEventAndIsNotDrawnBack() {
    try (SentinelDeployment deployment = SentinelDeployment.start(1, 3);
        Redis redis = Redis.connect(withSettings(deployment, "sentinelPollInterval=1h"))) {
      Store store = new StoreImpl(redis);
      RedisServer old = deployment.primary();
      store.increment("n");
      awaitSubscriptions(deployment);

      CompletableFuture<List<String>> blocked = store.popWhenever("queue");
      RedisServer promoted = deployment.failover();
      awaitWritesOn(promoted, store);
      eventually(() -> assertThat(blocked).as("no longer waits on the old primary").isDone());
      assertThat(store.scan()).contains("latest");
      assertThat(
              redis
                  .transact(
                      tx -> {
                        tx.watch("fresh");
                        return new StoreImpl(redis).in(tx).increment("fresh");
                      })
                  .get())
          .isEqualTo(1);

      long before = runs(old, "rpush");
      IntStream.range(0, 200).forEach(i -> store.push("after", "x"));
      assertThat(promoted.call("LLEN", "after")).isEqualTo(200L);
      if (old.info("role").equals("master")) {
        assertThat(runs(old, "rpush")).isEqualTo(before);
      }
    }
  }

  @Test
  void anAbandonedFailoverLosesNoAcknowledgedWrite() {
    try (SentinelDeployment deployment = SentinelDeployment.start(1, 1);
        Redis redis = Redis.connect(withSettings(deployment, "timeout=30s"))) {
      Store store = new StoreImpl(redis);
      RedisServer old = deployment.primary();
      promoteUnseen(deployment, redis);

      List<CompletableFuture<Long>> writes =
          IntStream.range(0, 100).mapToObj(i -> store.incrementAsync("n")).toList();

      assertThat(writes.stream().map(CompletableFuture::join)).isSorted();
      assertThat(deployment.primary()).isEqualTo(old);
      assertThat(old.call("GET", "n")).isEqualTo("100");
    }
  }

  @Test
  void writesWaitForTheSentinelToNameThePromotedReplica() {
    try (SentinelDeployment deployment = SentinelDeployment.start(1, 1);
        Redis redis = Redis.connect(withSettings(deployment, "timeout=30s"))) {
      Store store = new StoreImpl(redis);
      RedisServer old = deployment.primary();
      RedisServer promoted = promoteUnseen(deployment, redis);

      List<CompletableFuture<Long>> writes =
          IntStream.range(0, 100).mapToObj(i -> store.incrementAsync("n")).toList();
      promoted.call("ACL", "SETUSER", "default", "+info");

      assertThat(writes.stream().map(CompletableFuture::join)).isSorted();
      assertThat(promoted.call("GET", "n")).isEqualTo("100");
      assertThat(old.call("GET", "n")).isNull();
    }
  }

  /** Has the sentinel promote the replica, whose INFO it cannot read, so it does not name it. */
  private static RedisServer promoteUnseen(SentinelDeployment deployment, Redis redis) {
    RedisServer replica = deployment.replicas().get(0);
    awaitSubscriptions(deployment);
    replica.call("ACL", "SETUSER", "default", "-info");
    deployment.sentinels().get(0).call("SENTINEL", "FAILOVER", SentinelDeployment.NAME);
    eventually(() -> assertThat(redis.servers()).doesNotContainKey(deployment.primary().address()));
    // The promotion also closes the connection of whoever is asking.
    await().ignoreExceptions().until(() -> replica.info("role").equals("master"));
    return replica;
  }

  private static void awaitSubscriptions(SentinelDeployment deployment) {
    eventually(
        () ->
            assertThat(deployment.sentinels())
                .allMatch(each -> ((String) each.call("CLIENT", "LIST")).contains("sub=8")));
  }

  @Test
  void pollingMakesUpForEventsThatNeverCome() {
    try (SentinelDeployment deployment = SentinelDeployment.start(1, 1)) {
      deployment
          .sentinels()
          .get(0)
          .call("ACL", "SETUSER", "deaf", "on", "nopass", "+@all", "-subscribe");
      String settings = "sentinelUser=deaf&sentinelPassword=any&sentinelPollInterval=100ms";
      try (Redis redis = Redis.connect(withSettings(deployment, settings))) {
        Store store = new StoreImpl(redis);
        store.increment("n");

        awaitWritesOn(deployment.failover(), store);
      }
    }
  }

  @Test
  void survivesTheDeathOfThePrimary() {
    try (SentinelDeployment deployment = SentinelDeployment.start(1, 1);
        Redis redis = Redis.connect(withSettings(deployment, "readFrom=prefer_replica"))) {
      Store store = new StoreImpl(redis);
      RedisServer replica = deployment.replicas().get(0);
      store.set("k", "v");
      eventually(() -> assertThat(store.getFromReplica("k")).isEqualTo("v"));

      deployment.primary().kill();
      assertThat(store.get("k")).isEqualTo("v");
      awaitWritesOn(replica, store);
    }
  }

  @Test
  void refusesAPrimaryThatSaysItIsAReplica() {
    try (SentinelDeployment deployment = SentinelDeployment.start(1, 1)) {
      RedisServer replica = deployment.replicas().get(0);
      RedisServer sentinel = deployment.sentinels().get(0);
      sentinel.call("SENTINEL", "MONITOR", "wrong", replica.host(), "" + replica.port(), "2");

      assertThatThrownBy(() -> Redis.connect("redis-sentinel://" + sentinel.address() + "#wrong"))
          .isInstanceOf(UnavailableException.class)
          .hasMessageContainingAll(replica.address(), "not a primary");
    }
  }

  private static String withSettings(SentinelDeployment deployment, String settings) {
    return deployment.uri().replace("#", "?" + settings + "#");
  }

  private static void awaitWritesOn(RedisServer server, Store store) {
    eventually(
        () -> {
          String unique = UUID.randomUUID().toString();
          store.set("latest", unique);
          assertThat(server.info("role")).isEqualTo("master");
          assertThat(server.call("GET", "latest")).isEqualTo(unique);
        });
  }
}
