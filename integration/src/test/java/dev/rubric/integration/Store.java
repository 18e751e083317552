package dev.rubric.integration;

import dev.rubric.annotations.CallOptions;
import dev.rubric.annotations.Idempotent;
import dev.rubric.annotations.ReadFrom;
import dev.rubric.annotations.RedisCommand;
import dev.rubric.annotations.RedisRepository;
import dev.rubric.annotations.Script;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** The calls that the tests of the call path make. */
@RedisRepository
public interface Store {
  @RedisCommand("GET <key>")
  String get(String key);

  @RedisCommand("GET <key>")
  CompletableFuture<String> getAsync(String key);

  @RedisCommand("GET <key>")
  @CallOptions(timeout = "200ms")
  String getQuickly(String key);

  @RedisCommand("GET <key>")
  @CallOptions(retries = 0)
  String getOnce(String key);

  @RedisCommand("GET <key>")
  @CallOptions(readFrom = ReadFrom.REPLICA)
  String getFromReplica(String key);

  @RedisCommand("SET <key> <value>")
  void set(String key, String value);

  @RedisCommand("SET <key> <value>")
  CompletableFuture<Void> setAsync(String key, String value);

  @RedisCommand("SET <key> <value>")
  @Idempotent
  void setIdempotently(String key, String value);

  @RedisCommand("INCR <key>")
  long increment(String key);

  @RedisCommand("INCR <key>")
  CompletableFuture<Long> incrementAsync(String key);

  @RedisCommand("RPUSH <key> <value>")
  long push(String key, String value);

  @RedisCommand("RPUSH <key> <value>")
  CompletableFuture<Long> pushAsync(String key, String value);

  @RedisCommand("LRANGE <key> 0 -1")
  List<String> list(String key);

  @RedisCommand("BLPOP <key> <wait>")
  List<String> pop(String key, Duration wait);

  @RedisCommand("BLPOP <key> 0")
  CompletableFuture<List<String>> popWhenever(String key);

  @RedisCommand({"INCR <first>", "INCR <second>"})
  long incrementBoth(String first, String second);

  @RedisCommand(
      value = {"INCR <key>", "WAIT 0 100"},
      atomic = false)
  void incrementAndWait(String key);

  @RedisCommand(
      value = {"GET <first>", "GET <second>"},
      atomic = false)
  Both getBoth(String first, String second);

  @RedisCommand(
      value = {"INCR <first>", "INCR <second>"},
      atomic = false)
  Both incrementEach(String first, String second);

  record Both(String first, String second) {}

  @RedisCommand("WATCH <key>")
  void watch(String key);

  @RedisCommand("SCAN 0 COUNT 10")
  Stream<String> scan();

  @RedisCommand("MGET <keys...>")
  List<String> getAll(List<String> keys);

  @RedisCommand("MGET <keys...>")
  CompletableFuture<List<String>> getAllAsync(List<String> keys);

  @RedisCommand("MSET <values...>")
  void setAllAtomically(Map<String, String> values);

  @RedisCommand(value = "MSET <values...>", atomic = false)
  void setAll(Map<String, String> values);

  @RedisCommand("DEL <keys...>")
  long delete(List<String> keys);

  @RedisCommand("UNLINK <keys...>")
  long unlink(List<String> keys);

  @RedisCommand("EXISTS <keys...>")
  long countExisting(List<String> keys);

  @RedisCommand("TOUCH <keys...>")
  long touch(List<String> keys);

  @RedisCommand("DBSIZE")
  long size();

  @RedisCommand("KEYS *")
  Set<String> keys();

  @RedisCommand("RANDOMKEY")
  String randomKey();

  @RedisCommand("FLUSHALL")
  void flush();

  @Script(value = "return redis.call('INCR', KEYS[1])", keys = "<key>")
  long incrementInLua(String key);

  @Script(value = "return redis.call('RPUSH', KEYS[1], ARGV[1])", keys = "<key>", args = "<value>")
  CompletableFuture<Long> pushInLua(String key, String value);

  @Script(value = "return redis.call('GET', KEYS[1])", keys = "<key>")
  String getInLua(String key);

  @Script(
      value = "redis.call('INCR', KEYS[1]) return redis.error_reply(ARGV[1])",
      keys = "<key>",
      args = "<message>")
  void incrementThenReturnError(String key, String message);

  @Script(
      value = "redis.call('INCR', KEYS[1]) error({err = ARGV[1]})",
      keys = "<key>",
      args = "<message>")
  void incrementThenRaise(String key, String message);
}
