package sample;

import dev.rubric.CallQueue;
import dev.rubric.annotations.Bound;
import dev.rubric.annotations.Cached;
import dev.rubric.annotations.RedisCommand;
import dev.rubric.annotations.RedisRepository;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

@RedisRepository
public interface Deliveries {
  record Queued(long id) {}

  @Bound
  String prefix();

  @RedisCommand("WATCH <queue>")
  void watch(String queue);

  @RedisCommand("HSCAN <key> 0")
  Stream<Map.Entry<String, Long>> counts(String key);

  @Cached(ttl = "30s")
  @RedisCommand("GET <queue>")
  String get(String queue);

  @Cached(ttl = "1m")
  @RedisCommand("GET <prefix>:<job.id>")
  CompletableFuture<byte[]> get(Queued job);

  @Cached(ttl = "1s")
  @RedisCommand("MGET <keys...>")
  List<String> getRequest(List<String> keys);

  default boolean in(CallQueue queue) {
    return queue.size() > 0;
  }
}
