package dev.rubric.integration.kit;

import dev.rubric.GeoPoint;
import dev.rubric.MessageListener;
import dev.rubric.Scored;
import dev.rubric.StreamEntry;
import dev.rubric.Subscription;
import dev.rubric.annotations.Cached;
import dev.rubric.annotations.Idempotent;
import dev.rubric.annotations.RedisCommand;
import dev.rubric.annotations.RedisRepository;
import dev.rubric.annotations.Script;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** One method of each kind that the mock and the extension must serve. */
@RedisRepository
interface Shop {
  record Item(String name, int stock, boolean sold, double weight, Duration keeps, String note) {}

  record Banner(long millisLeft, String text) {}

  @RedisCommand("HGETALL item:<id>")
  Optional<Item> item(String id);

  @RedisCommand("ZRANGE best 0 -1 WITHSCORES")
  List<Scored<String>> best();

  @RedisCommand("XRANGE log - +")
  List<StreamEntry<Item>> log();

  @RedisCommand("GEOPOS places <name>")
  List<GeoPoint> place(String name);

  @RedisCommand("SCAN 0 MATCH item:*")
  Stream<String> keys();

  @RedisCommand("SET lock:<name> <token> NX")
  boolean lock(String name, String token);

  @Script(file = "release.lua", keys = "lock:<name>", args = "<token>")
  boolean release(String name, String token);

  @Script("return 42")
  long answer();

  @Idempotent
  @RedisCommand("SET banner <text>")
  void banner(String text);

  @Cached(ttl = "10m")
  @RedisCommand("GET banner")
  Optional<String> banner();

  @RedisCommand(
      value = {"PTTL banner", "GET banner"},
      atomic = false)
  Banner bannerAndLife();

  @RedisCommand({"LPUSH recent <name>", "LTRIM recent 0 9", "LLEN recent"})
  CompletableFuture<Long> remember(String name);

  @RedisCommand("PUBLISH news:<topic> <text>")
  long publish(String topic, String text);

  @RedisCommand("SUBSCRIBE news:<topic>")
  Subscription onNews(String topic, Consumer<String> listener);

  @RedisCommand("PSUBSCRIBE news:*")
  Subscription onAllNews(MessageListener<String> listener);
}
