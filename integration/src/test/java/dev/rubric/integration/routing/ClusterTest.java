package dev.rubric.integration.routing;

import static dev.rubric.integration.Support.eventually;
import static dev.rubric.integration.Support.inThreads;
import static dev.rubric.integration.Support.runs;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rubric.Batch;
import dev.rubric.Pending;
import dev.rubric.Redis;
import dev.rubric.ServerErrorException;
import dev.rubric.UnavailableException;
import dev.rubric.integration.Store;
import dev.rubric.integration.StoreImpl;
import dev.rubric.testing.ClusterDeployment;
import dev.rubric.testing.RedisServer;
import dev.rubric.testing.SlotMigration;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class ClusterTest {
  @AutoClose private static final ClusterDeployment CLUSTER = ClusterDeployment.start(3, 1);

  @AutoClose private Redis redis;
  private StoreImpl store;

  @BeforeEach
  void connectThroughAReplica() {
    redis =
        Redis.connect(CLUSTER.replicasOf(CLUSTER.primaries().get(0)).get(0).uri() + "?timeout=20s");
    store = new StoreImpl(redis);
    store.flush();
    CLUSTER.servers().forEach(server -> server.call("CONFIG", "RESETSTAT"));
  }

  @Test
  void sendsEachCallToItsOwner() {
    for (String key : keys(100)) {
      store.increment(key);
      store.incrementAsync(key).join();
      store.incrementInLua(key);
      store.incrementBoth("{" + key + "}twin", key);
      assertThat(CLUSTER.owner(key).call("GET", key)).isEqualTo("4");
    }
    assertThat(count("replies.moved")).isZero();
  }

  @Test
  void aTransactionSeesItsThreadsEarlierWriteToAnotherShard() {
    RedisServer busy = CLUSTER.owner("written");
    String watched =
        keys(100).stream().filter(key -> !CLUSTER.owner(key).equals(busy)).findAny().orElseThrow();
    try (Redis exclusive =
        Redis.connect(busy.uri() + "?timeout=20s&exclusive=true&maxConnections=2")) {
      StoreImpl own = new StoreImpl(exclusive);
      CompletableFuture<Void> hog = inThreads(1, i -> own.pop("{written}q", Duration.ofSeconds(1)));
      eventually(() -> assertThat(busy.info("blocked_clients")).isEqualTo("1"));
      var unused = own.setAsync("written", "new");

      String seen =
          exclusive.transact(
              tx -> {
                tx.watch(watched);
                return own.get("written");
              });
      assertThat(seen).isEqualTo("new");
      hog.join();
    }
  }

  @Test
  void splitsBySlotAndKeepsTheOrder() {
    List<String> keys = keys(500);
    store.setAll(keys.stream().collect(Collectors.toMap(key -> key, key -> "of " + key)));
    List<String> asked = new ArrayList<>(keys);
    asked.addAll(List.of("missing", keys.get(0)));
    Collections.shuffle(asked, new Random(1));
    List<String> expected =
        asked.stream().map(key -> key.equals("missing") ? null : "of " + key).toList();

    assertThat(store.getAll(asked)).isEqualTo(expected);
    assertThat(store.getAllAsync(asked).join()).isEqualTo(expected);
    assertThat(store.countExisting(asked)).isEqualTo(501);
    assertThat(store.touch(keys)).isEqualTo(500);
    assertThat(store.delete(keys.subList(0, 200))).isEqualTo(200);
    assertThat(store.unlink(keys)).isEqualTo(300);
  }

  @Test
  void splitsACallMadeBeforeDiscovery() {
    store.setAll(Map.of("a", "A", "b", "B"));
    try (Redis lazy = Redis.connect(CLUSTER.uri() + "?lazy=true")) {
      assertThat(new StoreImpl(lazy).getAll(List.of("a", "b"))).containsExactly("A", "B");
    }
  }

  @Test
  void refusesToTearAtomicCallsApart() {
    assertThatThrownBy(() -> store.setAllAtomically(Map.of("a", "A", "b", "B")))
        .isInstanceOfSatisfying(
            ServerErrorException.class, e -> assertThat(e.code()).isEqualTo("CROSSSLOT"));
    assertThatThrownBy(() -> store.incrementBoth("a", "b")).hasMessageContaining("hash tag");
    assertThat(store.size()).isZero();
  }

  @Test
  void answersKeylessCommandsForTheWholeClusterOrNotAtAll() {
    keys(50).forEach(store::increment);

    assertThat(store.size()).isEqualTo(50);
    assertThat(store.keys()).containsExactlyInAnyOrderElementsOf(keys(50));
    assertThatThrownBy(store::randomKey)
        .isInstanceOf(UnavailableException.class)
        .hasMessageContaining("no key");
    store.flush();
    assertThat(CLUSTER.primaries()).allMatch(primary -> primary.call("DBSIZE").equals(0L));
  }

  @Test
  void readsFromReplicas() {
    store.set("k", "v");
    try (Redis replicas = Redis.connect(CLUSTER.uri() + "?readFrom=replica")) {
      Store reader = new StoreImpl(replicas);
      eventually(() -> assertThat(reader.get("k")).isEqualTo("v"));
      assertThat(reader.getInLua("k")).isEqualTo("v");
      assertThat(reader.increment("n")).isEqualTo(1);

      assertThat(runs(CLUSTER.owner("k"), "get")).isZero();
      assertThat(replicas.stats().get("replies.moved")).isZero();
    }
  }

  @Test
  void followsAskWithoutChangingItsMap() {
    learnOnlyFromRedirects();
    store.set("{ask}moved", "0");
    store.set("{ask}stays", "0");
    RedisServer target = otherThan(CLUSTER.owner("ask"));
    SlotMigration migration = CLUSTER.beginMigration(ClusterDeployment.slot("ask"), target);
    try {
      migration.moveKeys("{ask}moved");
      store.increment("{ask}moved");
      store.incrementAndWait("{ask}moved");
      store.incrementBoth("{ask}moved", "{ask}moved");
      store.pushInLua("{ask}new", "x").join();
      target.call("SCRIPT", "FLUSH");

      assertThat(store.pushInLua("{ask}new", "x").join()).isEqualTo(2);
      assertThat(store.get("{ask}moved")).isEqualTo("4");
      assertThat(store.increment("{ask}stays")).isEqualTo(1);
      assertThat(count("commands.noscript")).isEqualTo(1);
      assertThat(count("replies.ask")).isEqualTo(6);
      assertThat(count("replies.moved")).isZero();
    } finally {
      migration.finish();
    }
    assertThat(store.increment("{ask}stays")).isEqualTo(2);
    assertThat(store.increment("{ask}stays")).isEqualTo(3);
    assertThat(count("replies.moved")).isEqualTo(1);
  }

  @Test
  void sendsAgainOnlyTheCommandsWhoseKeysHaveMoved() {
    store.setAll(Map.of("{half}moved", "10", "{half}stays", "20"));
    SlotMigration migration =
        CLUSTER.beginMigration(ClusterDeployment.slot("half"), otherThan(CLUSTER.owner("half")));
    try {
      migration.moveKeys("{half}moved");
      assertThat(store.incrementEach("{half}moved", "{half}stays"))
          .isEqualTo(new Store.Both("11", "21"));
      assertThat(store.incrementEach("{half}stays", "{half}moved"))
          .isEqualTo(new Store.Both("22", "12"));
      assertThat(store.getBoth("{half}moved", "{half}stays")).isEqualTo(new Store.Both("12", "22"));
      String seen =
          redis.transact(
              tx -> {
                store.watch("{half}moved");
                store.in(tx).increment("{half}moved");
                return store.get("{half}moved");
              });
      assertThat(List.of(seen, store.get("{half}moved"))).containsExactly("12", "13");
    } finally {
      migration.finish();
    }
  }

  @Test
  void pipelinesSpanNodesFollowRedirectsAndKeepEachKeysOrder() {
    learnOnlyFromRedirects();
    List<String> values = IntStream.range(0, 300).mapToObj(Integer::toString).toList();
    int slot = ClusterDeployment.slot("key:0");
    CLUSTER.migrate(slot, slot, otherThan(CLUSTER.owner(slot)));
    Batch batch = redis.pipeline();
    values.forEach(value -> keys(10).forEach(key -> store.in(batch).push(key, value)));
    Pending<Long> split = store.in(batch).countExisting(keys(10).subList(1, 10));

    assertThat(batch.execute()).isEmpty();
    assertThat(split.get()).isEqualTo(9);
    assertThat(keys(10)).allSatisfy(key -> assertThat(store.list(key)).isEqualTo(values));
    assertThat(count("replies.moved")).isPositive();
  }

  @Test
  void transactionsKeepToOneSlot() {
    Batch torn = redis.transaction();
    store.in(torn).getAll(List.of("a", "b"));
    assertThatThrownBy(torn::execute).hasMessageContaining("CROSSSLOT");
    assertThatThrownBy(
            () ->
                redis.transact(
                    tx -> {
                      tx.watch("a");
                      return store.in(tx).increment("b");
                    }))
        .hasMessageContaining("CROSSSLOT");

    int slot = ClusterDeployment.slot("tx");
    AtomicInteger attempts = new AtomicInteger();
    Pending<Long> result =
        redis.transact(
            tx -> {
              tx.watch("{tx}a");
              if (attempts.incrementAndGet() == 1) {
                CLUSTER.migrate(slot, slot, otherThan(CLUSTER.owner(slot)));
              }
              return store.in(tx).increment("{tx}b");
            });
    assertThat(result.get()).isEqualTo(1);
    assertThat(attempts).hasValue(2);
  }

  @Test
  void scansEveryPrimary() {
    keys(200).forEach(store::increment);

    assertThat(store.scan().distinct()).containsExactlyInAnyOrderElementsOf(keys(200));
  }

  @Test
  void waitsOutTryAgain() {
    store.setAll(Map.of("{try}a", "A", "{try}b", "B"));
    SlotMigration migration =
        CLUSTER.beginMigration(ClusterDeployment.slot("try"), otherThan(CLUSTER.owner("try")));
    CompletableFuture<List<String>> both;
    try {
      migration.moveKeys("{try}a");
      both = store.getAllAsync(List.of("{try}a", "{try}b"));
      eventually(() -> assertThat(count("commands.retried")).isGreaterThan(5));
    } finally {
      migration.finish();
    }
    assertThat(both.join()).containsExactly("A", "B");
  }

  @Test
  void movingSlotsUnderLoadCausesNoErrorDuplicateOrLoss() {
    List<String> keys =
        IntStream.range(0, 50_000)
            .mapToObj(i -> "n:" + i)
            .filter(key -> ClusterDeployment.slot(key) < 100)
            .toList();
    AtomicLongArray acknowledged = new AtomicLongArray(keys.size());
    AtomicBoolean done = new AtomicBoolean();
    long start = System.nanoTime();
    CompletableFuture<Void> callers =
        inThreads(
            16,
            thread -> {
              for (Random random = new Random(thread); !done.get(); ) {
                int i = random.nextInt(keys.size());
                long unused =
                    thread % 2 == 0
                        ? store.increment(keys.get(i))
                        : store.incrementInLua(keys.get(i));
                acknowledged.incrementAndGet(i);
              }
            });
    try {
      CLUSTER.migrate(0, 99, otherThan(CLUSTER.owner(0)));
    } finally {
      done.set(true);
      callers.join();
    }

    List<String> counts = store.getAll(keys);
    for (int i = 0; i < keys.size(); i++) {
      assertThat(counts.get(i) == null ? 0 : Long.parseLong(counts.get(i)))
          .isEqualTo(acknowledged.get(i));
    }
    assertThat(count("replies.moved")).isPositive();
    long allowed = (System.nanoTime() - start) / Duration.ofMillis(50).toNanos() + 5;
    assertThat(count("discoveries.total")).isLessThanOrEqualTo(allowed);
  }

  @Test
  void givesUpAtTheRedirectLimit() {
    int slot = ClusterDeployment.slot("loop");
    RedisServer owner = CLUSTER.owner(slot);
    // The owner sends newcomers on, and the target, which imports nothing, sends them back.
    String target = (String) otherThan(owner).call("CLUSTER", "MYID");
    owner.call("CLUSTER", "SETSLOT", "" + slot, "MIGRATING", target);
    try (Redis limited = Redis.connect(CLUSTER.uri() + "?maxRedirects=5&timeout=20s")) {
      assertThatThrownBy(() -> new StoreImpl(limited).increment("loop"))
          .isInstanceOf(UnavailableException.class)
          .hasMessageContaining("more than 5 redirects");
    } finally {
      owner.call("CLUSTER", "SETSLOT", "" + slot, "STABLE");
    }
  }

  private void learnOnlyFromRedirects() {
    redis.close();
    redis = Redis.connect(CLUSTER.uri() + "?timeout=20s&refreshInterval=1h&minRefreshInterval=1h");
    store = new StoreImpl(redis);
  }

  private long count(String counter) {
    return redis.stats().get(counter);
  }

  private static RedisServer otherThan(RedisServer owner) {
    return CLUSTER.primaries().stream()
        .filter(node -> !node.equals(owner))
        .findFirst()
        .orElseThrow();
  }

  private static List<String> keys(int count) {
    return IntStream.range(0, count).mapToObj(i -> "key:" + i).toList();
  }
}
