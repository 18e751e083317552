package dev.rubric.integration.faults;

import static dev.rubric.integration.Support.runs;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rubric.Batch;
import dev.rubric.OutcomeUnknownException;
import dev.rubric.Pending;
import dev.rubric.Redis;
import dev.rubric.integration.StoreImpl;
import dev.rubric.testing.FaultProxy;
import dev.rubric.testing.RedisServer;
import dev.rubric.testing.ReplicatedDeployment;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Faults that other clients get right in one topology and wrong in another. */
@Timeout(120)
class TopologiesTest {
  private static final String SETTINGS = "?timeout=30s&connectTimeout=20s";

  /** The sentinel and the cluster node both send their clients through a proxy. */
  @AutoClose private static final ReplicatedDeployment PAIR = ReplicatedDeployment.start(1);

  @AutoClose private static final FaultProxy TO_PRIMARY = FaultProxy.to(PAIR.primary().port());
  @AutoClose private static final FaultProxy TO_NODE = FaultProxy.to(PAIR.primary().port());
  @AutoClose private static final Stub SENTINEL = new Stub();

  @AutoClose
  private static final RedisServer NODE =
      RedisServer.start("--cluster-enabled", "yes", "--cluster-announce-port", "" + TO_NODE.port());

  enum Topology {
    SINGLE,
    REPLICATED,
    SENTINEL,
    CLUSTER
  }

  @BeforeAll
  static void route() {
    SENTINEL.actAsSentinelOf(PAIR.primary().host(), TO_PRIMARY.port(), 1);
    TO_NODE.pointTo(NODE.port());
    NODE.call(
        Stream.concat(
                Stream.of("CLUSTER", "ADDSLOTS"),
                IntStream.range(0, 16384).mapToObj(Integer::toString))
            .toArray(String[]::new));
  }

  @ParameterizedTest
  @EnumSource
  void aScriptWhoseReplyIsLostRunsOnceHoweverItIsSent(Topology topology) {
    try (Redis redis = connect(topology)) {
      StoreImpl store = new StoreImpl(redis);
      BiConsumer<Batch, String> batched =
          (batch, key) -> {
            store.in(batch).get(key);
            store.in(batch).incrementInLua(key);
            batch.execute();
          };
      Map<String, Consumer<String>> ways =
          Map.of(
              "call", store::incrementInLua,
              "pipeline", key -> batched.accept(redis.pipeline(), key),
              "multi", key -> batched.accept(redis.transaction(), key),
              "watched",
                  key ->
                      redis.transact(
                          tx -> {
                            tx.watch(key);
                            return store.in(tx).incrementInLua(key);
                          }));
      ways.forEach(
          (way, increment) -> {
            String key = topology + ":" + way;
            boolean inMulti = way.equals("multi") || way.equals("watched");
            (topology == Topology.CLUSTER ? TO_NODE : TO_PRIMARY)
                .dropReplyTo(inMulti ? "EXEC" : "EVAL");

            assertThatThrownBy(() -> increment.accept(key), key)
                .isInstanceOf(OutcomeUnknownException.class);
            assertThat(store.get(key)).as(key).isEqualTo("1");
          });
    }
  }

  @ParameterizedTest
  @EnumSource
  void aFlushedScriptKeepsItsPlaceInAPipeline(Topology topology) {
    try (Redis redis = connect(topology)) {
      new StoreImpl(redis).pushInLua("warm", "x").join();
      (topology == Topology.CLUSTER ? NODE : PAIR.primary()).call("SCRIPT", "FLUSH");

      assertPipelineKeepsItsOrder(redis, topology + ":list");
    }
  }

  @Test
  void aScriptThatAReplicaLacksRunsThereBeforeAndAfterItsPromotion() {
    try (ReplicatedDeployment pair = ReplicatedDeployment.start(1);
        Redis redis = Redis.connect(pair.uri() + SETTINGS + "&readFrom=prefer_replica")) {
      StoreImpl store = new StoreImpl(redis);
      RedisServer replica = pair.replicas().get(0);
      store.pushInLua("warm", "x").join();
      store.set("k", "v");
      pair.awaitReplication();
      store.getInLua("k");
      replica.call("SCRIPT", "FLUSH");
      Batch reads = redis.pipeline();
      List<Pending<String>> results =
          List.of(store.in(reads).getInLua("k"), store.in(reads).get("none"));
      reads.execute();

      assertThat(results).map(Pending::get).containsExactly("v", null);
      assertThat(runs(replica, "get")).isEqualTo(3);

      replica.call("REPLICAOF", "NO", "ONE");
      replica.call("SCRIPT", "FLUSH");
      pair.primary().call("REPLICAOF", replica.host(), "" + replica.port());

      assertPipelineKeepsItsOrder(redis, "list");
      assertThat(replica.call("LLEN", "list")).isEqualTo(2L);
    }
  }

  private static void assertPipelineKeepsItsOrder(Redis redis, String key) {
    Batch batch = redis.pipeline();
    StoreImpl.Queued queued = new StoreImpl(redis).in(batch);
    List<Pending<Long>> lengths = List.of(queued.pushInLua(key, "A"), queued.push(key, "B"));

    assertThat(batch.execute()).isEmpty();
    assertThat(lengths).map(Pending::get).containsExactly(1L, 2L);
  }

  private static Redis connect(Topology topology) {
    Redis redis =
        Redis.connect(
            switch (topology) {
              case SINGLE -> TO_PRIMARY.uri() + SETTINGS;
              case REPLICATED ->
                  TO_PRIMARY.uri() + "," + PAIR.replicas().get(0).address() + SETTINGS;
              case SENTINEL ->
                  "redis-sentinel://" + SENTINEL.address() + SETTINGS + "&sentinelTimeout=20s#main";
              case CLUSTER -> TO_NODE.uri() + SETTINGS;
            });
    // A new cluster refuses calls for its first two seconds.
    new StoreImpl(redis).increment("ready");
    return redis;
  }
}
