package dev.rubric.benchmarks.workloads;

import dev.rubric.Redis;
import dev.rubric.annotations.RedisCommand;
import dev.rubric.annotations.RedisRepository;
import dev.rubric.benchmarks.clients.Calls;
import dev.rubric.benchmarks.clients.Feature;
import dev.rubric.benchmarks.clients.JedisClient;
import dev.rubric.benchmarks.clients.LettuceClient;
import dev.rubric.benchmarks.load.Workload;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.UnifiedJedis;

/**
 * WATCH, GET, and a SET of the next number between MULTI and EXEC. Each caller has a counter of its
 * own, which holds the number of its next call. Nothing conflicts, so an abort is a wrong result.
 */
public final class Optimistic implements Workload, Feature.InBothPeers {
  @RedisRepository
  interface Counters {
    @RedisCommand("WATCH counter:<id>")
    void watch(int id);

    @RedisCommand("GET counter:<id>")
    OptionalLong get(int id);

    @RedisCommand("SET counter:<id> <count>")
    void set(int id, long count);
  }

  private final int callers;

  public Optimistic(int callers) {
    this.callers = callers;
  }

  private static String key(long number) {
    return "counter:" + Calls.caller(number);
  }

  @Override
  public void seed(UnifiedJedis server) {
    IntStream.range(0, callers)
        .mapToLong(Calls::first)
        .forEach(n -> server.set(key(n), Long.toString(n)));
  }

  @Override
  public Calls rubric(Redis redis) {
    var counters = new Optimistic_CountersImpl(redis);
    return n ->
        redis.transact(
            transaction -> {
              int id = Calls.caller(n);
              counters.watch(id);
              long count = counters.get(id).orElseThrow();
              counters.in(transaction).set(id, count + 1);
              return count;
            });
  }

  @Override
  public Calls jedis(JedisClient client) {
    var connections = client.onePerCaller();
    return n -> {
      String key = key(n);
      Jedis jedis = connections.get(Calls.caller(n));
      jedis.watch(key);
      long count = Long.parseLong(jedis.get(key));
      try (var transaction = jedis.multi()) {
        transaction.set(key, Long.toString(count + 1));
        return transaction.exec() == null ? null : count;
      }
    };
  }

  @SuppressWarnings("FutureReturnValueIgnored") // Each flush waits for its last reply.
  @Override
  public Calls lettuce(LettuceClient client) {
    var connections = client.batching();
    return n -> {
      String key = key(n);
      var connection = connections.get(Calls.caller(n));
      var async = connection.async();
      async.watch(key);
      var read = async.get(key);
      connection.flushCommands();
      long count = Long.parseLong(LettuceClient.await(read));
      async.multi();
      async.set(key, Long.toString(count + 1));
      var results = async.exec();
      connection.flushCommands();
      return LettuceClient.await(results).wasDiscarded() ? null : count;
    };
  }

  @Override
  public boolean isRight(long number, @Nullable Object result) {
    return result instanceof Long count && count == number;
  }
}
