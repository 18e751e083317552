package dev.rubric.integration.cache;

import dev.rubric.annotations.Cached;
import dev.rubric.annotations.RedisCommand;
import dev.rubric.annotations.RedisRepository;
import dev.rubric.annotations.Script;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import reactor.core.publisher.Mono;

/** Cached reads of the keys that {@code Store} writes. */
@RedisRepository
interface Catalog {
  record Item(String name, long price) {}

  @Cached(ttl = "1h")
  @RedisCommand("GET <key>")
  String get(String key);

  @Cached(ttl = "1h")
  @RedisCommand("GET <key>")
  CompletableFuture<String> getAsync(String key);

  @Cached(ttl = "1h")
  @RedisCommand("GET <key>")
  Mono<String> getLater(String key);

  @Cached(ttl = "200ms")
  @RedisCommand("GET <key>")
  String getBriefly(String key);

  @Cached(ttl = "1h")
  @RedisCommand("GET <key>")
  byte[] bytes(String key);

  @Cached(ttl = "1h")
  @RedisCommand("STRLEN <key>")
  long length(String key);

  @Cached(ttl = "1h")
  @RedisCommand("MGET <keys...>")
  List<String> getAll(List<String> keys);

  @Cached(ttl = "1h")
  @RedisCommand("HGETALL <key>")
  Item item(String key);

  @Cached(ttl = "1h")
  @Script(value = "return redis.call('GET', KEYS[1])", keys = "<key>")
  String getInLua(String key);
}
