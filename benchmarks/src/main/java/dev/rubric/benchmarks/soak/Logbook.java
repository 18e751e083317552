package dev.rubric.benchmarks.soak;

import dev.rubric.annotations.Cached;
import dev.rubric.annotations.CallOptions;
import dev.rubric.annotations.RedisCommand;
import dev.rubric.annotations.RedisRepository;
import dev.rubric.annotations.Script;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * The calls of the run. Every write carries its number into the server's append-only file: as the
 * value of a stream entry, or in the name of the list that a pop fills.
 */
@RedisRepository
interface Logbook {
  /** Keys have one of this many hash tags. */
  int TAGS = 48;

  /** The longest that a blocking command waits, in milliseconds. */
  int BLOCK = 10;

  String APPEND = "XADD log:{<tag>} * write <write>";
  String APPEND_IN_LUA = "return redis.call('XADD', KEYS[1], '*', 'write', ARGV[1])";
  String ECHO_IN_LUA = "redis.call('EXISTS', KEYS[1]) return ARGV[1]";
  String VERSION = "ZSCORE <writer>:{<tag>} version";

  record Copied(String stamp, long copies) {}

  @RedisCommand(APPEND)
  String append(int tag, int write);

  @RedisCommand(APPEND)
  CompletableFuture<String> appendAsync(int tag, int write);

  @Script(value = APPEND_IN_LUA, keys = "log:{<tag>}", args = "<write>")
  String appendInLua(int tag, int write);

  @Script(value = APPEND_IN_LUA, keys = "log:{<tag>}", args = "<write>")
  CompletableFuture<String> appendInLuaAsync(int tag, int write);

  @RedisCommand(
      value = {APPEND, "WAIT 1 " + BLOCK},
      atomic = false)
  Copied appendAndWait(int tag, int write);

  @CallOptions(timeout = "60s")
  @RedisCommand("SET name:{<tag>} <tag>")
  void setName(int tag);

  @RedisCommand("GET name:{<tag>}")
  Optional<Integer> name(int tag);

  @RedisCommand("GET name:{<tag>}")
  CompletableFuture<Optional<Integer>> nameAsync(int tag);

  @RedisCommand("MGET name:{<tags...>}")
  List<@Nullable Integer> names(List<Integer> tags);

  @Script(value = ECHO_IN_LUA, keys = "name:{<tag>}", args = "<token>")
  String echo(int tag, String token);

  @Script(value = ECHO_IN_LUA, keys = "name:{<tag>}", args = "<token>")
  CompletableFuture<String> echoAsync(int tag, String token);

  @RedisCommand({"ZADD <writer>:{<tag>} GT <version> version", APPEND})
  String raise(Freshness.Writer writer, int tag, double version, int write);

  @Script(
      value = "redis.call('ZADD', KEYS[2], 'GT', ARGV[2], 'version') " + APPEND_IN_LUA,
      keys = "log:{<tag>} <writer>:{<tag>}",
      args = "<write> <version>")
  CompletableFuture<String> raiseInLua(Freshness.Writer writer, int tag, double version, int write);

  @Cached(ttl = "10m")
  @RedisCommand(VERSION)
  OptionalDouble version(Freshness.Writer writer, int tag);

  @Cached(ttl = "10m")
  @RedisCommand(VERSION)
  CompletableFuture<OptionalDouble> versionAsync(Freshness.Writer writer, int tag);

  @RedisCommand({"RPUSH jobs:{<tag>} <tag>", APPEND})
  String offer(int tag, int write);

  @RedisCommand("BLMOVE jobs:{<tag>} taken:{<tag>}:<write> LEFT RIGHT <wait>")
  Optional<Integer> take(int tag, int write, Duration wait);

  @RedisCommand("INCR guard:{<tag>}")
  long disturb(int tag);
}
