package dev.rubric.integration.faults;

import static dev.rubric.integration.Support.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rubric.MessageListener;
import dev.rubric.Redis;
import dev.rubric.Subscription;
import dev.rubric.annotations.Cached;
import dev.rubric.annotations.RedisCommand;
import dev.rubric.annotations.RedisRepository;
import java.util.concurrent.CompletableFuture;

/** The calls that need a connection for pushes. */
@RedisRepository
interface Extras {
  @Cached(ttl = "1h")
  @RedisCommand("GET <key>")
  String cached(String key);

  @Cached(ttl = "1h")
  @RedisCommand("GET <key>")
  CompletableFuture<String> cachedAsync(String key);

  @RedisCommand("SUBSCRIBE <channel>")
  Subscription listen(String channel, MessageListener<String> listener);

  /** Reads until the cache answers. */
  default void warm(Redis redis, String key) {
    long hits = redis.stats().get("cache.hits");
    eventually(
        () -> {
          cachedAsync(key).join();
          cachedAsync(key).join();
          assertThat(redis.stats().get("cache.hits")).isGreaterThan(hits);
        });
  }
}
