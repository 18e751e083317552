package dev.rubric.benchmarks.workloads;

import dev.rubric.Batch;
import dev.rubric.Pending;
import dev.rubric.Redis;
import dev.rubric.benchmarks.clients.Calls;
import dev.rubric.benchmarks.clients.Feature;
import dev.rubric.benchmarks.clients.JedisClient;
import dev.rubric.benchmarks.clients.LettuceClient;
import dev.rubric.benchmarks.clients.RedissonClients;
import dev.rubric.benchmarks.clients.SpringClient;
import dev.rubric.benchmarks.load.Workload;
import io.lettuce.core.RedisFuture;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import org.redisson.api.RFuture;
import org.springframework.data.redis.connection.DefaultStringRedisConnection;
import org.springframework.data.redis.core.RedisCallback;
import redis.clients.jedis.Response;

/** A pipeline that alternates SET and a GET of the same key. Every result is read and compared. */
public final class Pipelined
    implements Workload, Feature.InBothPeers, Feature.InSpring, Feature.InRedisson {
  private final Values<String> values = Values.ofSize(64);
  private final int pairs;

  public Pipelined(int commands) {
    pairs = commands / 2;
  }

  @Override
  public Calls rubric(Redis redis) {
    var store = new StoreImpl(redis);
    return n -> {
      Batch batch = redis.pipeline();
      var queued = store.in(batch);
      List<Pending<Boolean>> sets = new ArrayList<>(pairs);
      List<Pending<String>> gets = new ArrayList<>(pairs);
      for (long i = n; i < n + pairs; i++) {
        sets.add(queued.set(values.id(i), values.get(i)));
        gets.add(queued.get(values.id(i)));
      }
      batch.execute();
      return agree(n, i -> sets.get(i).get(), i -> gets.get(i).get());
    };
  }

  @Override
  public Calls jedis(JedisClient client) {
    var jedis = client.pooled();
    return n -> {
      List<Response<String>> sets = new ArrayList<>(pairs);
      List<Response<String>> gets = new ArrayList<>(pairs);
      try (var pipeline = jedis.pipelined()) {
        for (long i = n; i < n + pairs; i++) {
          sets.add(pipeline.set(values.key(i), values.get(i)));
          gets.add(pipeline.get(values.key(i)));
        }
      }
      return agree(n, i -> "OK".equals(sets.get(i).get()), i -> gets.get(i).get());
    };
  }

  @Override
  public Calls lettuce(LettuceClient client) {
    var connections = client.batching();
    return n -> {
      var connection = connections.get(Calls.caller(n));
      var async = connection.async();
      List<RedisFuture<String>> sets = new ArrayList<>(pairs);
      List<RedisFuture<String>> gets = new ArrayList<>(pairs);
      for (long i = n; i < n + pairs; i++) {
        sets.add(async.set(values.key(i), values.get(i)));
        gets.add(async.get(values.key(i)));
      }
      connection.flushCommands();
      // Waiting for the last one first wakes this thread only once.
      LettuceClient.await(gets.get(pairs - 1));
      return agree(
          n,
          i -> "OK".equals(LettuceClient.await(sets.get(i))),
          i -> LettuceClient.await(gets.get(i)));
    };
  }

  @Override
  @SuppressWarnings("NullAway") // A pipeline's callback has to return null.
  public Calls spring(SpringClient client) {
    var template = client.pipelining();
    return n -> {
      List<?> results =
          template.executePipelined(
              (RedisCallback<?>)
                  connection -> {
                    var strings = new DefaultStringRedisConnection(connection);
                    for (long i = n; i < n + pairs; i++) {
                      strings.set(values.key(i), values.get(i));
                      strings.get(values.key(i));
                    }
                    return null;
                  });
      return agree(
          n, i -> Boolean.TRUE.equals(results.get(2 * i)), i -> (String) results.get(2 * i + 1));
    };
  }

  @Override
  public Calls redisson(RedissonClients clients) {
    var redisson = clients.connect();
    return n -> {
      var batch = redisson.createBatch();
      List<RFuture<Void>> sets = new ArrayList<>(pairs);
      List<RFuture<String>> gets = new ArrayList<>(pairs);
      for (long i = n; i < n + pairs; i++) {
        var bucket = batch.<String>getBucket(values.key(i));
        sets.add(bucket.setAsync(values.get(i)));
        gets.add(bucket.getAsync());
      }
      batch.execute();
      return agree(
          n,
          i -> sets.get(i).toCompletableFuture().join() == null,
          i -> gets.get(i).toCompletableFuture().join());
    };
  }

  private boolean agree(long first, IntPredicate wasSet, IntFunction<@Nullable String> read) {
    for (int i = 0; i < pairs; i++) {
      if (!wasSet.test(i) || !values.get(first + i).equals(read.apply(i))) {
        return false;
      }
    }
    return true;
  }

  @Override
  public boolean isRight(long number, @Nullable Object result) {
    return Boolean.TRUE.equals(result);
  }

  @Override
  public Pace pace() {
    return pairs > 500 ? Pace.MILLISECONDS : Pace.MICROSECONDS;
  }
}
