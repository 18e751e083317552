package dev.rubric.benchmarks.workloads;

import dev.rubric.Redis;
import dev.rubric.annotations.Cached;
import dev.rubric.annotations.RedisCommand;
import dev.rubric.annotations.RedisRepository;
import dev.rubric.benchmarks.clients.Calls;
import dev.rubric.benchmarks.clients.Feature;
import dev.rubric.benchmarks.load.Workload;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.UnifiedJedis;

/**
 * A cached read that always misses, beside the same method uncached. The callers share out the keys
 * and go round them. A cache keeps part of any cycle, so each lap asks for a longer range, which
 * gives the same whole value.
 */
public final class CacheMiss implements Workload, Feature.Uncached {
  private static final int SIZE = 64;
  private static final int CHUNK = 10_000;
  private static final String READ = "GETRANGE value:<id> 0 <end>";
  private static final String FILL =
      """
      for i = tonumber(ARGV[1]), ARGV[1] + ARGV[2] - 1 do
        local id = string.format('%d', i)
        redis.call('SET', 'value:' .. id, id .. string.rep('x', ARGV[3] - #id))
      end
      """;

  @RedisRepository
  interface Texts {
    @Cached(ttl = "1h")
    @RedisCommand(READ)
    String cached(long id, long end);

    @RedisCommand(READ)
    String uncached(long id, long end);
  }

  private final int callers;
  private final int keys;

  public CacheMiss(int callers, int keys) {
    this.callers = callers;
    this.keys = keys;
  }

  @Override
  public void seed(UnifiedJedis server) {
    for (int first = 0; first < keys; first += CHUNK) {
      server.eval(
          FILL, 0, Integer.toString(first), Integer.toString(CHUNK), Integer.toString(SIZE));
    }
  }

  @Override
  public Calls rubric(Redis redis) {
    Texts texts = new CacheMiss_TextsImpl(redis);
    return n -> texts.cached(position(n) % keys, SIZE + position(n) / keys);
  }

  @Override
  public Calls uncached(Redis redis) {
    Texts texts = new CacheMiss_TextsImpl(redis);
    return n -> texts.uncached(position(n) % keys, SIZE + position(n) / keys);
  }

  private long position(long number) {
    return Calls.turn(number) * callers + Calls.caller(number);
  }

  @Override
  public boolean isRight(long number, @Nullable Object result) {
    return result instanceof String text
        && text.length() == SIZE
        && Long.parseLong(text, 0, text.indexOf('x'), 10) == position(number) % keys;
  }

  @Override
  public boolean onlyReads() {
    return true;
  }
}
