package dev.rubric.integration.routing;

import static dev.rubric.integration.Support.eventually;
import static dev.rubric.integration.Support.runs;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rubric.Batch;
import dev.rubric.Pending;
import dev.rubric.Redis;
import dev.rubric.RedisBuilder;
import dev.rubric.Role;
import dev.rubric.UnavailableException;
import dev.rubric.annotations.CallOptions;
import dev.rubric.annotations.ReadFrom;
import dev.rubric.annotations.RedisCommand;
import dev.rubric.annotations.RedisRepository;
import dev.rubric.integration.Store;
import dev.rubric.integration.StoreImpl;
import dev.rubric.integration.Support;
import dev.rubric.testing.FaultProxy;
import dev.rubric.testing.RedisServer;
import dev.rubric.testing.ReplicatedDeployment;
import dev.rubric.testing.ServerOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class ReplicaTest {
  @AutoClose private static final ReplicatedDeployment SHARED = ReplicatedDeployment.start(2);

  private final RedisServer primary = SHARED.primary();
  private final RedisServer first = SHARED.replicas().get(0);
  private final RedisServer second = SHARED.replicas().get(1);

  @BeforeEach
  void resetCounts() {
    SHARED.servers().forEach(server -> server.call("CONFIG", "RESETSTAT"));
  }

  @ParameterizedTest
  @CsvSource({
    "readFrom=primary,10,0",
    "readFrom=replica,0,5",
    "readFrom=prefer_replica,0,5",
    "readFrom=nearest,0,5",
    "readFrom=replica&primaryOnly=true,10,0"
  })
  void readsGoWhereTheyAreToldAndWritesToThePrimary(String settings, int onPrimary, int onEach) {
    String replicasFirst = second.address() + "," + first.address() + "," + primary.address();
    try (Redis redis = Redis.connect("redis://" + replicasFirst + "?" + settings)) {
      Store store = new StoreImpl(redis);
      store.set("k", "v");
      IntStream.range(0, 10).forEach(i -> store.get("k"));

      assertThat(gets()).containsExactly((long) onPrimary, (long) onEach, (long) onEach);
      assertThat(redis.stats().get("servers.total")).isEqualTo(3);
      assertThat(redis.stats().get("commands.retried")).isZero();
    }
  }

  @Test
  void aMethodOverridesItsInterfaceWhichOverridesTheClient() {
    try (Redis redis = Redis.connect(SHARED.uri())) {
      Reports reports = new ReplicaTest_ReportsImpl(redis);
      reports.stale("k");
      reports.staleAsync("k").join();
      reports.fresh("k");
      reports.record("k");

      assertThat(gets()).containsExactly(1L, 1L, 1L);
    }
  }

  @Test
  void aScriptThatOnlyReadsMayUseReplicas() {
    try (Redis redis = Redis.connect(SHARED.uri() + "?readFrom=replica")) {
      Store store = new StoreImpl(redis);
      store.incrementInLua("n");
      IntStream.range(0, 4).forEach(i -> store.getInLua("n"));

      assertThat(gets()).containsExactly(0L, 2L, 2L);
      assertThat(redis.stats().get("commands.retried")).isZero();
    }
  }

  @Test
  void subnetsPreferNearServers() {
    try (RedisServer six = RedisServer.start(ServerOptions.defaults().ipv6())) {
      RedisBuilder builder =
          Redis.builder()
              .server(primary.address())
              .server(first.address())
              .server(six.address(), Role.REPLICA);
      readTwice(builder.readFrom(ReadFrom.REPLICA).subnets("0 ::1/128, 1 127.0.0.0/8"));
      assertThat(runs(six, "get")).isEqualTo(2);

      readTwice(builder.subnets("0 127.0.0.0/8"));
      assertThat(gets()).containsExactly(0L, 2L, 0L);

      RedisBuilder farReplica =
          Redis.builder()
              .server(primary.address())
              .server(six.address(), Role.REPLICA)
              .subnets("0 127.0.0.0/8");
      readTwice(farReplica.readFrom(ReadFrom.NEAREST));
      readTwice(farReplica.readFrom(ReadFrom.PREFER_REPLICA));
      assertThat(runs(primary, "get")).isEqualTo(2);
      assertThat(runs(six, "get")).isEqualTo(4);
    }
  }

  @Test
  void aFailingServerIsTriedLastUntilItsTimeIsUp() {
    try (FaultProxy proxy = FaultProxy.to(first.port());
        Redis redis =
            Redis.connect(
                "redis://"
                    + primary.address()
                    + ","
                    + proxy.address()
                    + "?readFrom=prefer_replica&sickTime=1s")) {
      Store store = new StoreImpl(redis);
      proxy.refuse();
      proxy.cut();
      eventually(
          () -> {
            store.get("k");
            assertThat(redis.stats().get("servers.failed")).isPositive();
          });
      assertThat(runs(primary, "get")).isPositive();
      assertThat(redis.stats().get("commands.failed")).isZero();

      proxy.accept();
      store.getFromReplica("k");
      assertThat(runs(first, "get")).as("sick, but the only replica").isEqualTo(1);
      eventually(
          () -> {
            store.get("k");
            assertThat(runs(first, "get")).isGreaterThan(1);
          });
    }
  }

  @Test
  void usesAServerThatIsAddedWhileRunning() {
    try (Redis redis = Redis.connect(primary.uri() + "?timeout=1s")) {
      Store store = new StoreImpl(redis);
      assertThatThrownBy(() -> store.getFromReplica("k"))
          .isInstanceOf(UnavailableException.class)
          .hasMessageContaining("no replica is known");

      redis.addServer(first.address());
      store.getFromReplica("k");
      assertThat(gets()).containsExactly(0L, 1L, 0L);
    }
  }

  @Test
  void followsSwappedRoles() {
    try (ReplicatedDeployment pair = ReplicatedDeployment.start(1);
        Redis redis = Redis.connect(pair.uri())) {
      Store store = new StoreImpl(redis);
      RedisServer promoted = pair.replicas().get(0);
      swap(pair.primary(), promoted);

      assertThat(store.increment("n")).isEqualTo(1);
      assertThat(promoted.call("GET", "n")).isEqualTo("1");
    }
  }

  @Test
  void followsAPromotionAfterThePrimaryHasDied() {
    try (ReplicatedDeployment pair = ReplicatedDeployment.start(1);
        Redis redis = Redis.connect(pair.uri() + "?retries=100&timeout=30s")) {
      RedisServer promoted = pair.replicas().get(0);
      pair.primary().kill();
      eventually(() -> assertThat(redis.stats().get("servers.failed")).isPositive());
      CompletableFuture<Long> write = new StoreImpl(redis).incrementAsync("n");
      promoted.call("REPLICAOF", "NO", "ONE");

      assertThat(write.join()).isEqualTo(1);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"command", "script", "transaction", "pipeline"})
  void readonlyMakesItResolveTheNameAgain(String kind) {
    try (ReplicatedDeployment pair = ReplicatedDeployment.start(1);
        FaultProxy name = FaultProxy.to(pair.primary().port());
        Redis redis = Redis.connect(name.uri())) {
      Support.warmUp(redis);
      Store store = new StoreImpl(redis);
      RedisServer promoted = pair.replicas().get(0);
      swap(pair.primary(), promoted);
      name.pointTo(promoted.port());

      long result =
          switch (kind) {
            case "command" -> store.increment("n");
            case "script" -> store.incrementInLua("n");
            case "pipeline" -> {
              Batch batch = redis.pipeline();
              new StoreImpl(redis).in(batch).get("other");
              Pending<Long> incremented = new StoreImpl(redis).in(batch).increment("n");
              batch.execute();
              yield incremented.get();
            }
            default -> store.incrementBoth("other", "n");
          };
      assertThat(result).isEqualTo(1);
      assertThat(promoted.call("GET", "n")).isEqualTo("1");
    }
  }

  @Test
  void callsKeepTheirOrderWhileThereIsNoPrimary() {
    try (ReplicatedDeployment trio = ReplicatedDeployment.start(2)) {
      RedisServer promoted = trio.replicas().get(0);
      String both = promoted.address() + "," + trio.replicas().get(1).address();
      try (Redis redis = Redis.connect("redis://" + both + "?timeout=30s")) {
        Store store = new StoreImpl(redis);
        List<String> values = new ArrayList<>(List.of("0"));
        CompletableFuture<Long> earliest = store.pushAsync("list", "0");
        promoted.call("REPLICAOF", "NO", "ONE");
        while (!earliest.isDone() && values.size() < 50_000) {
          values.add(Integer.toString(values.size()));
          var unused = store.pushAsync("list", values.get(values.size() - 1));
        }
        assertThat(store.list("list")).isEqualTo(values);
      }
    }
  }

  @Test
  void aWriteToAReplicaAloneEndsAsUnavailable() {
    try (Redis redis = Redis.connect(first.uri() + "?timeout=500ms")) {
      assertThatThrownBy(() -> new StoreImpl(redis).increment("n"))
          .isInstanceOf(UnavailableException.class)
          .hasMessageContaining("READONLY");
    }
  }

  private static void swap(RedisServer primary, RedisServer replica) {
    replica.call("REPLICAOF", "NO", "ONE");
    primary.call("REPLICAOF", replica.host(), Integer.toString(replica.port()));
  }

  private static void readTwice(RedisBuilder builder) {
    try (Redis redis = builder.connect()) {
      new StoreImpl(redis).get("k");
      new StoreImpl(redis).get("k");
    }
  }

  private List<Long> gets() {
    return Stream.of(primary, first, second).map(server -> runs(server, "get")).toList();
  }

  @RedisRepository
  @CallOptions(readFrom = ReadFrom.REPLICA)
  interface Reports {
    @RedisCommand("GET <key>")
    String stale(String key);

    @RedisCommand("GET <key>")
    CompletableFuture<String> staleAsync(String key);

    @RedisCommand("GET <key>")
    @CallOptions(readFrom = ReadFrom.PRIMARY)
    String fresh(String key);

    @RedisCommand("SET <key> 1")
    void record(String key);
  }
}
