package dev.rubric.benchmarks.workloads;

import dev.rubric.Batch;
import dev.rubric.Pending;
import dev.rubric.Redis;
import dev.rubric.annotations.RedisCommand;
import dev.rubric.annotations.RedisRepository;
import dev.rubric.benchmarks.clients.Calls;
import dev.rubric.benchmarks.clients.Feature;
import dev.rubric.benchmarks.clients.JedisClient;
import dev.rubric.benchmarks.clients.LettuceClient;
import dev.rubric.benchmarks.load.Workload;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.Response;
import redis.clients.jedis.UnifiedJedis;

/** SET, EXPIRE and GET between MULTI and EXEC. Rubric sends them as a batch, or as one method. */
public final class Atomic implements Workload, Feature.InBothPeers {
  private static final int TTL = 3600;

  @RedisRepository
  interface Texts {
    @RedisCommand("SET value:<id> <value>")
    void set(String id, String value);

    @RedisCommand("EXPIRE value:<id> " + TTL)
    boolean expire(String id);

    @RedisCommand("GET value:<id>")
    @Nullable String get(String id);

    @RedisCommand({"SET value:<id> <value>", "EXPIRE value:<id> " + TTL, "GET value:<id>"})
    @Nullable String all(String id, String value);
  }

  private final Values<String> values = Values.ofSize(64);
  private final boolean asMethod;

  private Atomic(boolean asMethod) {
    this.asMethod = asMethod;
  }

  public static Atomic batch() {
    return new Atomic(false);
  }

  public static Atomic method() {
    return new Atomic(true);
  }

  @Override
  public Calls rubric(Redis redis) {
    var texts = new Atomic_TextsImpl(redis);
    if (asMethod) {
      return n -> texts.all(values.id(n), values.get(n));
    }
    return n -> {
      Batch batch = redis.transaction();
      var queued = texts.in(batch);
      queued.set(values.id(n), values.get(n));
      queued.expire(values.id(n));
      Pending<String> read = queued.get(values.id(n));
      batch.execute();
      return read.get();
    };
  }

  @Override
  public Calls jedis(JedisClient client) {
    var jedis = client.pooled();
    return n -> {
      String key = values.key(n);
      try (var transaction = jedis.multi()) {
        transaction.set(key, values.get(n));
        transaction.expire(key, TTL);
        Response<String> read = transaction.get(key);
        transaction.exec();
        return read.get();
      }
    };
  }

  @SuppressWarnings("FutureReturnValueIgnored") // EXEC's result holds them all.
  @Override
  public Calls lettuce(LettuceClient client) {
    var connections = client.batching();
    return n -> {
      String key = values.key(n);
      var connection = connections.get(Calls.caller(n));
      var async = connection.async();
      async.multi();
      async.set(key, values.get(n));
      async.expire(key, TTL);
      async.get(key);
      var results = async.exec();
      connection.flushCommands();
      return LettuceClient.await(results).get(2);
    };
  }

  @Override
  public boolean isRight(long number, @Nullable Object result) {
    return values.get(number).equals(result);
  }

  @Override
  public boolean leftRightData(UnifiedJedis server) {
    return server.ttl(values.key(0)) > 0;
  }
}
