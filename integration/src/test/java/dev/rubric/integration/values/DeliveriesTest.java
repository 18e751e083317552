package dev.rubric.integration.values;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.rubric.Batch;
import dev.rubric.MessageListener;
import dev.rubric.Pending;
import dev.rubric.Scored;
import dev.rubric.ServerErrorException;
import dev.rubric.Subscription;
import dev.rubric.annotations.Bound;
import dev.rubric.annotations.Cached;
import dev.rubric.annotations.RedisCommand;
import dev.rubric.annotations.RedisRepository;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import reactor.core.Disposable;
import reactor.core.publisher.Mono;

/** The ways in which a result reaches its caller, other than as a plain return. */
class DeliveriesTest extends UnderBothProtocols {
  record UserId(long value) {
    @Override
    public boolean equals(Object other) {
      return other instanceof UserId;
    }

    @Override
    public int hashCode() {
      return 0;
    }
  }

  @RedisRepository
  interface Calls {
    @Bound
    String prefix();

    @RedisCommand("SET <prefix><key> <value>")
    void set(String key, String value);

    @RedisCommand("GET <prefix><key>")
    CompletableFuture<Optional<String>> find(String key);

    @RedisCommand("DEL <prefix><keys...>")
    long delete(String... keys);

    @RedisCommand("WATCH <prefix><key>")
    void watch(String key);

    @RedisCommand("INCR <prefix><key>")
    Mono<Long> increment(String key);

    @RedisCommand("GET <prefix><key>")
    Mono<String> get(String key);

    @RedisCommand("SET <prefix><key> 1 NX")
    Mono<Boolean> claim(String key);

    @RedisCommand("BLPOP <prefix><key> 0")
    Mono<Map.Entry<String, String>> take(String key);

    @RedisCommand("SCAN 0 MATCH <prefix>* COUNT 7")
    Stream<String> keys();

    @RedisCommand("HSCAN <key> 0 COUNT 7")
    Stream<Map.Entry<String, Integer>> fields(String key);

    @RedisCommand("SSCAN <key> 0")
    Stream<Long> members(String key);

    @RedisCommand("ZSCAN <key> 0")
    Stream<Scored<String>> scores(String key);

    @RedisCommand("PUBLISH <prefix><channel> <message>")
    long publish(String channel, long message);

    @RedisCommand("SUBSCRIBE <prefix><channels...>")
    Subscription listen(Consumer<Long> listener, String... channels);

    @RedisCommand("PSUBSCRIBE <prefix>*")
    Subscription listenToAll(MessageListener<? super Long> listener);

    @Cached(ttl = "1m")
    @RedisCommand("GET <prefix><id.value>")
    String name(UserId id);

    @Cached(ttl = "1m")
    @RedisCommand("MGET <prefix><keys...>")
    List<String> names(List<String> keys);

    @Cached(ttl = "1m")
    @RedisCommand("GET <prefix><key>")
    Mono<byte[]> bytes(String key);
  }

  private DeliveriesTest_CallsImpl calls;

  @BeforeEach
  void create() {
    calls = new DeliveriesTest_CallsImpl(redis, "[a]");
  }

  @Test
  void queuedCallsKeepTheirTypesWithoutTheFuture() {
    Batch batch = redis.pipeline();
    Pending<Void> set = calls.in(batch).set("k", "41");
    Pending<Long> incremented = calls.in(batch).increment("k");
    Pending<Optional<String>> found = calls.in(batch).find("k");
    Pending<Long> none = calls.in(batch).delete();
    assertThatThrownBy(found::get).isInstanceOf(IllegalStateException.class);
    assertThat(batch.execute()).isEmpty();
    assertThat(set.get()).isNull();
    assertThat(incremented.get()).isEqualTo(42);
    assertThat(found.get()).contains("42");
    assertThat(none.get()).isZero();
  }

  @Test
  void aWatchedKeyThatChangesRunsTheBodyAgain() {
    AtomicInteger attempts = new AtomicInteger();
    redis.transact(
        tx -> {
          calls.watch("k");
          String seen = calls.find("k").join().orElse("");
          if (attempts.incrementAndGet() == 1) {
            server.call("SET", "[a]k", "theirs");
          }
          return calls.in(tx).set("k", seen + ", ours");
        });
    assertThat(attempts).hasValue(2);
    assertThat(calls.get("k").block()).isEqualTo("theirs, ours");
  }

  @Test
  void aMonoCallsOnceForEachSubscription() {
    Mono<Long> increment = calls.increment("n");
    assertThat(calls.get("n").blockOptional()).isEmpty();
    assertThat(increment.block()).isEqualTo(1);
    assertThat(increment.block()).isEqualTo(2);
  }

  @Test
  void aMonoSaysFalseForALostClaimAndCarriesErrors() {
    assertThat(calls.claim("k").block()).isTrue();
    assertThat(calls.claim("k").block()).isFalse();
    assertThatThrownBy(calls.take("k")::block).isInstanceOf(ServerErrorException.class);
    assertThatThrownBy(calls.get(null)::block).hasMessageContaining("key is null");
  }

  @Test
  void cancellingAMonoEndsItsBlockingCommand() {
    Disposable waiting = calls.take("jobs").subscribe();
    await().until(() -> server.info("blocked_clients").equals("1"));
    waiting.dispose();
    await().until(() -> server.info("blocked_clients").equals("0"));
    server.call("RPUSH", "[a]jobs", "first");
    assertThat(calls.take("jobs").block()).isEqualTo(Map.entry("[a]jobs", "first"));
  }

  @Test
  void scansRunToTheLastPage() {
    server.call(
        "EVAL",
        """
        for i = 1, 600 do
          redis.call('SET', '[a]' .. i, i) redis.call('HSET', 'ah', 'f' .. i, i)
          redis.call('SADD', 'as', i) redis.call('ZADD', 'az', i, 'm' .. i)
        end
        """,
        "0");
    assertThat(calls.keys().distinct()).hasSize(600).contains("[a]600");
    assertThat(calls.fields("ah").distinct()).hasSize(600).contains(Map.entry("f7", 7));
    assertThat(calls.members("as").distinct()).hasSize(600).contains(600L);
    assertThat(calls.scores("az").distinct()).hasSize(600).contains(new Scored<>("m7", 7));
    assertThat(calls.fields("none")).isEmpty();
  }

  @Test
  void listenersGetTypedMessages() throws InterruptedException {
    BlockingQueue<Long> messages = new LinkedBlockingQueue<>();
    BlockingQueue<String> channels = new LinkedBlockingQueue<>();
    Subscription some = calls.listen(messages::add, "x", "y");
    Subscription all = calls.listenToAll((channel, message) -> channels.add(channel + message));
    try (some;
        all) {
      assertThat(calls.publish("y", 7)).isPositive();
      assertThat(messages.poll(20, TimeUnit.SECONDS)).isEqualTo(7);
      assertThat(channels.poll(20, TimeUnit.SECONDS)).isEqualTo("[a]y7");
    }
  }

  @Test
  void cachedCallsShareAResultOnlyIfTheirCommandsAreEqual() {
    Calls other = new DeliveriesTest_CallsImpl(redis, "b");
    calls.set("1", "Ada");
    calls.set("2", "Bob");
    other.set("1", "Cy");
    await()
        .untilAsserted(
            () -> assertThat(calls.name(new UserId(1))).isSameAs(calls.name(new UserId(1))));
    assertThat(calls.name(new UserId(2))).isEqualTo("Bob");
    assertThat(other.name(new UserId(1))).isEqualTo("Cy");
    assertThatThrownBy(() -> calls.name(null)).hasMessageContaining("id is null");

    List<String> keys = new ArrayList<>(List.of("1"));
    assertThat(calls.names(keys)).containsExactly("Ada");
    keys.set(0, "2");
    assertThat(calls.names(keys)).containsExactly("Bob");
  }

  @Test
  void aCachedArrayIsEachCallersOwn() {
    calls.set("k", "abc");
    for (int i = 0; i < 20; i++) {
      byte[] bytes = calls.bytes("k").block();
      assertThat(bytes).asString(UTF_8).isEqualTo("abc");
      bytes[0] = 'x';
    }
  }
}
