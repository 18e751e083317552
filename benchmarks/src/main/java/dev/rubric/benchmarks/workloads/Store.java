package dev.rubric.benchmarks.workloads;

import dev.rubric.annotations.RedisCommand;
import dev.rubric.annotations.RedisRepository;
import dev.rubric.annotations.Script;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** The basic calls. The start-up row builds it too, as a repository of a usual size. */
@RedisRepository
public interface Store {
  String VALUE = "value:";
  String PROFILE = "profile:";
  String LIST = "list:";
  String SCRIPT = "return string.len(redis.call('GET', KEYS[1])) + tonumber(ARGV[1])";

  @RedisCommand("GET value:<id>")
  @Nullable String get(String id);

  @RedisCommand("GET value:<id>")
  CompletableFuture<@Nullable String> getAsync(String id);

  @RedisCommand("SET value:<id> <value>")
  boolean set(String id, String value);

  @RedisCommand("HGETALL profile:<id>")
  @Nullable Profile profile(String id);

  @Script(value = SCRIPT, keys = "value:<id>", args = "<addend>")
  long lengthPlus(String id, long addend);

  @RedisCommand("LRANGE list:<id> 0 -1")
  List<String> list(String id);
}
