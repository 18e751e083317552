package dev.rubric.integration.faults;

import static dev.rubric.integration.Support.eventually;
import static dev.rubric.integration.Support.inThreads;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rubric.Batch;
import dev.rubric.Codec;
import dev.rubric.OutcomeUnknownException;
import dev.rubric.Redis;
import dev.rubric.annotations.Bound;
import dev.rubric.annotations.Cached;
import dev.rubric.annotations.Encoded;
import dev.rubric.annotations.RedisCommand;
import dev.rubric.annotations.RedisRepository;
import dev.rubric.integration.ProxiedTest;
import dev.rubric.integration.StoreImpl;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** The near cache's races, each forced into its worst order. */
class StaleReadTest extends ProxiedTest {
  @RedisRepository
  interface Slow {
    @Bound
    Codec<String> text();

    @Cached(ttl = "1h")
    @RedisCommand("GET <key>")
    @Encoded("text")
    String get(String key);
  }

  @Test
  void anInvalidationBetweenAReplyAndItsEntryIsNotLost() {
    connect(Path.SHARED);
    new ExtrasImpl(redis).warm(redis, "other");
    Map<String, CompletableFuture<Void>> gates =
        Map.of("old", new CompletableFuture<>(), "new", new CompletableFuture<>());
    Set<String> paused = ConcurrentHashMap.newKeySet();
    Codec<String> pausing =
        Codec.of(
            Codec.utf8()::encode,
            bytes -> {
              String value = Codec.utf8().decode(bytes);
              paused.add(value);
              gates.get(value).join();
              return value;
            });
    Slow slow = new StaleReadTest_SlowImpl(redis, pausing);
    server.call("SET", "k", "old");
    CompletableFuture<Void> first = inThreads(1, i -> slow.get("k"));
    eventually(() -> assertThat(paused).contains("old"));
    server.call("SET", "k", "new");
    // Invalidations come in order, so this one shows that the earlier has arrived.
    server.call("SET", "other", "changed");
    eventually(() -> assertThat(new ExtrasImpl(redis).cached("other")).isEqualTo("changed"));
    CompletableFuture<Void> second = inThreads(1, i -> slow.get("k"));
    eventually(() -> assertThat(paused).contains("new"));

    gates.get("old").complete(null);
    first.join();
    gates.get("new").complete(null);
    second.join();

    assertThat(slow.get("k")).isEqualTo("new");
  }

  @Test
  void ownWritesAreSeenThoughNoInvalidationEverComes() {
    try (Stub silent = new Stub();
        Redis client = silent.connect("retries=3")) {
      StoreImpl writes = new StoreImpl(client);
      Extras reads = new ExtrasImpl(client);
      silent.once("INCR", OutputStream::close);
      Map<String, Consumer<String>> ways =
          Map.of(
              "command", key -> writes.delete(List.of(key)),
              "script", writes::incrementInLua,
              "pipeline",
                  key -> {
                    Batch batch = client.pipeline();
                    writes.in(batch).delete(List.of(key));
                    batch.execute();
                  },
              "lost",
                  key ->
                      assertThatThrownBy(() -> writes.increment(key))
                          .isInstanceOf(OutcomeUnknownException.class));
      ways.forEach(
          (key, write) -> {
            reads.warm(client, key);
            silent.always("GET " + key, "_\r\n");
            write.accept(key);

            assertThat(reads.cached(key)).as(key).isNull();
          });
    }
  }
}
