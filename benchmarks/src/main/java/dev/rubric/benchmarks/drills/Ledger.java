package dev.rubric.benchmarks.drills;

import dev.rubric.annotations.RedisCommand;
import dev.rubric.annotations.RedisRepository;
import dev.rubric.annotations.Script;
import java.util.concurrent.CompletableFuture;

/** Each write increments a counter of its own, which so tells how often that write ran. */
@RedisRepository
interface Ledger {
  String INCREMENT = "return redis.call('HINCRBY', KEYS[1], ARGV[1], 1)";

  String STAMP =
      """
      local now = redis.call('TIME')
      redis.call('HSET', KEYS[2], ARGV[1], now[1] .. string.format('%06d', now[2]))
      """
          + INCREMENT;

  @RedisCommand("HINCRBY runs:{<tag>} <id> 1")
  long command(String tag, long id);

  @RedisCommand("HINCRBY runs:{<tag>} <id> 1")
  CompletableFuture<Long> commandAsync(String tag, long id);

  @Script(value = INCREMENT, keys = "runs:{<tag>}", args = "<id>")
  long script(String tag, long id);

  @Script(value = INCREMENT, keys = "runs:{<tag>}", args = "<id>")
  CompletableFuture<Long> scriptAsync(String tag, long id);

  @Script(value = STAMP, keys = "runs:{<tag>} times:{<tag>}", args = "<id>")
  long stamp(String tag, long id);

  @Script(value = STAMP, keys = "runs:{<tag>} times:{<tag>}", args = "<id>")
  CompletableFuture<Long> stampAsync(String tag, long id);
}
