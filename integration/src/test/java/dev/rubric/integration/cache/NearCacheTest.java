package dev.rubric.integration.cache;

import static dev.rubric.integration.Support.eventually;
import static dev.rubric.integration.Support.inThreads;
import static dev.rubric.integration.Support.runs;
import static dev.rubric.integration.cache.Hits.cached;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rubric.Batch;
import dev.rubric.OutcomeUnknownException;
import dev.rubric.Redis;
import dev.rubric.integration.ProxiedTest;
import dev.rubric.integration.Support;
import dev.rubric.testing.RedisServer;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.time.Duration;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NearCacheTest extends ProxiedTest {
  private Catalog catalog;

  private void start(String settings) {
    server.call("SET", "k", "old");
    connect(settings);
    catalog = new CatalogImpl(redis);
  }

  @ParameterizedTest
  @ValueSource(strings = {"protocol=resp2", "protocol=resp3", "exclusive=true"})
  void everyKindOfMethodOnAKeyIsServedLocallyUntilAnotherClientWritesIt(String settings) {
    start(settings);
    List<Supplier<Object>> reads =
        List.of(
            () -> catalog.get("k"),
            () -> catalog.getAsync("k").join(),
            () -> catalog.getLater("k").block(),
            () -> new String(catalog.bytes("k"), UTF_8),
            () -> catalog.getAll(List.of("other", "k")).get(1),
            () -> catalog.getInLua("k"));
    reads.forEach(read -> assertThat(cached(redis, read)).isEqualTo("old"));

    server.call("SET", "k", "new");
    eventually(() -> assertThat(reads).allMatch(read -> read.get().equals("new")));
    assertThat(count("cache.invalidations")).isPositive();
  }

  @Test
  void nilIsCachedAndAFlushInvalidates() {
    start("retries=3");
    assertThat(cached(redis, () -> catalog.item("item"))).isNull();
    server.call("HSET", "item", "name", "tea", "price", "3");
    eventually(() -> assertThat(catalog.item("item")).isEqualTo(new Catalog.Item("tea", 3)));

    cached(redis, () -> catalog.item("item"));
    server.call("FLUSHALL");
    eventually(() -> assertThat(catalog.item("item")).isNull());
  }

  @Test
  void ownWritesOfEveryKindAreSeenAtOnce() {
    start("retries=3");
    Map<String, Runnable> increments = new LinkedHashMap<>();
    increments.put("command", () -> store.increment("n"));
    increments.put("not awaited", () -> store.incrementAsync("n").isDone());
    increments.put("script", () -> store.incrementInLua("n"));
    increments.put("dsl", () -> redis.command("INCR").arg("n").execute());
    increments.put("pipeline", () -> incrementIn(redis.pipeline()));
    increments.put("transaction", () -> incrementIn(redis.transaction()));
    increments.put("optimistic", () -> redis.transact(tx -> store.in(tx).increment("n")));
    increments.put(
        "unknown outcome",
        () -> {
          proxy.dropReplyTo("INCR");
          assertThatThrownBy(() -> store.increment("n"))
              .isInstanceOf(OutcomeUnknownException.class);
        });
    store.set("n", "0");
    for (int round = 0; round < 5; round++) {
      increments.forEach(
          (kind, increment) -> {
            long before = Long.parseLong(cached(redis, () -> catalog.get("n")));
            increment.run();
            assertThat(catalog.get("n")).as(kind).isEqualTo("" + (before + 1));
          });
    }
    cached(redis, () -> catalog.get("n"));
    store.flush();
    assertThat(catalog.get("n")).isNull();
  }

  @Test
  void concurrentMissesMakeOneRequest() {
    start("retries=3");
    cached(redis, () -> catalog.get("warm"));
    long before = runs(server, "get");
    long misses = count("cache.misses");
    proxy.holdRequests();
    List<CompletableFuture<String>> futures =
        IntStream.range(0, 50).mapToObj(i -> catalog.getAsync("k")).toList();
    proxy.release();
    inThreads(16, i -> assertThat(catalog.get("warm too")).isNull()).join();

    assertThat(futures).allSatisfy(future -> assertThat(future.join()).isEqualTo("old"));
    assertThat(runs(server, "get") - before).isEqualTo(2);
    assertThat(count("cache.misses") - misses).isGreaterThan(50);
  }

  @Test
  void anEntryOutlivesNeitherItsTtlNorItsKey() {
    try (RedisServer lazy = RedisServer.start("--hz", "1");
        Redis client = Redis.connect(lazy.uri())) {
      Catalog reads = new CatalogImpl(client);
      lazy.call("SET", "k", "v");
      cached(client, () -> reads.getBriefly("k"));
      long gets = runs(lazy, "get");
      eventually(
          () -> {
            reads.getBriefly("k");
            assertThat(runs(lazy, "get")).isGreaterThan(gets);
          });

      lazy.call("SET", "short", "v", "PX", "300");
      long expired = System.nanoTime() + Duration.ofMillis(302).toNanos();
      for (boolean late = false; !late; ) {
        late = System.nanoTime() - expired > 0;
        assertThat(reads.get("short") == null || !late).isTrue();
      }
    }
  }

  @Test
  void aCallerCannotChangeWhatAnotherGets() {
    start("retries=3");
    Arrays.fill(catalog.bytes("k"), (byte) 0);
    Arrays.fill(cached(redis, () -> catalog.bytes("k")), (byte) 0);

    assertThat(cached(redis, () -> catalog.bytes("k"))).asString(UTF_8).isEqualTo("old");
    assertThatThrownBy(() -> catalog.getAll(List.of("k")).clear())
        .isInstanceOf(UnsupportedOperationException.class);
  }

  @ParameterizedTest
  @ValueSource(strings = {"silence", "cut", "kill readers", "kill listener"})
  void nothingStaleIsServedPastTheBoundWhenALinkFails(String fault) {
    start("timeout=300ms&protocol=resp2");
    Support.warmUp(redis);
    cached(redis, () -> catalog.get("k"));
    switch (fault) {
      case "silence" -> proxy.silence();
      case "cut" -> proxy.cut();
      case "kill readers" -> server.call("CLIENT", "KILL", "TYPE", "normal");
      default -> server.call("CLIENT", "KILL", "TYPE", "pubsub");
    }
    server.call("SET", "k", "new");
    long bound = System.nanoTime() + Duration.ofSeconds(1).toNanos();

    eventually(
        () -> {
          boolean late = System.nanoTime() - bound > 0;
          String value = catalog.get("k");
          if (late && value.equals("old")) {
            throw new IllegalStateException("stale past the bound");
          }
          assertThat(value).isEqualTo("new");
        });
    assertThat(cached(redis, () -> catalog.get("k"))).isEqualTo("new");
  }

  @Test
  void staysWarmWhileIdleConnectionsAreKeptAlive() {
    start("retries=3");
    Support.warmUp(redis);
    cached(redis, () -> catalog.get("k"));
    long pings = runs(server, "ping");
    eventually(() -> assertThat(runs(server, "ping")).isGreaterThan(pings + 7));

    long gets = runs(server, "get");
    assertThat(cached(redis, () -> catalog.get("k"))).isEqualTo("old");
    assertThat(runs(server, "get")).isEqualTo(gets);
  }

  @Test
  void writesSucceedOnConnectionsWhoseTrackingHasLapsed() {
    start("protocol=resp3");
    Support.warmUp(redis);
    List<String> keys = IntStream.range(0, 20).mapToObj(i -> "n:" + i).toList();
    keys.forEach(key -> cached(redis, () -> catalog.getBriefly(key)));
    eventually(
        () -> {
          store.get("keeps the pooled connections in use");
          assertThat(count("connections.dropped.idle")).isPositive();
        });

    assertThat(keys).allSatisfy(key -> assertThat(store.increment(key)).isEqualTo(1));
  }

  @Test
  void aPauseThatEndsTrackingDoesNotMakeTheServerSick() {
    start("retries=3");
    cached(redis, () -> catalog.get("k"));
    proxy.holdReplies();
    eventually(() -> assertThat(count("connections.dropped.timeout")).isPositive());
    proxy.release();

    assertThat(cached(redis, () -> catalog.get("k"))).isEqualTo("old");
    assertThat(count("servers.failed")).isZero();
  }

  @Test
  void waitingForTheTrackingLinkComesOutOfTheDeadline() {
    start("timeout=300ms");
    proxy.holdReplies();

    assertThatThrownBy(() -> catalog.get("k"))
        .hasMessageFindingMatch("timed out after [12]?\\d?\\d ms");
  }

  @Test
  void callersWhoShareALoadCountAgainstTheQueueBound() {
    start("maxQueuedBytes=100KiB");
    cached(redis, () -> catalog.get("warm"));
    proxy.holdReplies();

    assertThat(IntStream.range(0, 1_000).mapToObj(i -> catalog.getAsync("k")))
        .anyMatch(CompletableFuture::isCompletedExceptionally);
  }

  @Test
  void aTransactionReadsFromTheServer() {
    start("retries=3");
    cached(redis, () -> catalog.get("k"));
    long hits = count("cache.hits");

    assertThat(redis.<String>transact(tx -> catalog.get("k"))).isEqualTo("old");
    assertThat(count("cache.hits")).isEqualTo(hits);
  }

  @Test
  void evictsToStayWithinItsSize() {
    start("maxCacheBytes=100KiB");
    cached(redis, () -> catalog.get("k"));
    IntStream.range(0, 2_000).forEach(i -> catalog.get("key:" + i));

    assertThat(count("cache.evictions")).isGreaterThan(1_500);
  }

  @Test
  void errorsAreTheReadsOwnAndAreNotCached() {
    start("retries=3");
    assertThatThrownBy(() -> catalog.item("k"))
        .hasMessageContainingAll("Catalog.item", "WRONGTYPE")
        .hasMessageNotContaining("of 2");
    store.delete(List.of("k"));

    assertThat(catalog.item("k")).isNull();
  }

  @ParameterizedTest
  @ValueSource(strings = {"-client", "-pttl"})
  void readsThroughAndSaysSoOnceWithoutTracking(String rule) {
    server.call("ACL", "SETUSER", "limited", "reset", "on", "nopass", "~*", "+@all", rule);
    PrintStream standard = System.err;
    ByteArrayOutputStream log = new ByteArrayOutputStream();
    System.setErr(new PrintStream(log, true, UTF_8));
    try {
      start("user=limited&password=any");
      for (int i = 0; i < 50; i++) {
        server.call("SET", "k", "v" + i);
        assertThat(catalog.get("k")).isEqualTo("v" + i);
      }
      redis.close();
    } finally {
      System.setErr(standard);
    }
    assertThat(log.toString(UTF_8)).containsOnlyOnce("@Cached methods read from the server");
  }

  private void incrementIn(Batch batch) {
    store.in(batch).increment("n");
    batch.execute();
  }
}
