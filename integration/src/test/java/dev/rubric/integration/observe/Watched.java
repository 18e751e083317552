package dev.rubric.integration.observe;

import dev.rubric.annotations.Cached;
import dev.rubric.annotations.RedisCommand;
import dev.rubric.annotations.RedisRepository;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** Calls whose replies may not fit, and cached ones. */
@RedisRepository
interface Watched {
  @RedisCommand("GET <key>")
  Long number(String key);

  @RedisCommand("GET <key>")
  CompletableFuture<Long> numberAsync(String key);

  @RedisCommand("SSCAN <key> 0")
  Stream<Long> numbers(String key);

  @Cached(ttl = "1h")
  @RedisCommand("GET <key>")
  Long cached(String key);

  @Cached(ttl = "1h")
  @RedisCommand("GET <key>")
  CompletableFuture<Long> cachedAsync(String key);
}
