package sample;

import dev.rubric.CallQueue;
import dev.rubric.annotations.Bound;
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

  @RedisCommand("GET <queue>")
  String get(String queue);

  @RedisCommand("GET <prefix>:<job.id>")
  CompletableFuture<byte[]> get(Queued job);

  @RedisCommand("MGET <keys...>")
  List<String> getRequest(List<String> keys);

  default boolean in(CallQueue queue) {
    return queue.size() > 0;
  }
}
