package dev.rubric.benchmarks.clients;

import dev.rubric.annotations.RedisCommand;
import dev.rubric.annotations.RedisRepository;
import dev.rubric.annotations.Script;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

@RedisRepository
interface Store {
  @RedisCommand("GET value:<id>")
  @Nullable String get(String id);

  @RedisCommand("GET value:<id>")
  CompletableFuture<@Nullable String> getAsync(String id);

  @RedisCommand("SET value:<id> <value>")
  boolean set(String id, String value);

  @RedisCommand("HGETALL profile:<id>")
  @Nullable Profile profile(String id);

  @Script(value = Client.SCRIPT, keys = "value:<id>", args = "<addend>")
  long lengthPlus(String id, long addend);

  @RedisCommand("LRANGE list:<id> 0 -1")
  List<String> list(String id);
}
