package dev.rubric.benchmarks.workloads;

import dev.rubric.Redis;
import dev.rubric.benchmarks.clients.Calls;
import dev.rubric.benchmarks.clients.Feature;
import dev.rubric.benchmarks.clients.JedisClient;
import dev.rubric.benchmarks.clients.LettuceClient;
import dev.rubric.benchmarks.clients.RedissonClients;
import dev.rubric.benchmarks.clients.SpringClient;
import dev.rubric.benchmarks.load.Workload;
import java.util.List;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.UnifiedJedis;

/** SET of a string. */
public final class SetValue implements Workload, Feature.InAllPeers {
  private final Values<String> values;

  public SetValue(int size) {
    values = Values.ofSize(size);
  }

  @Override
  public Calls rubric(Redis redis) {
    Store store = new StoreImpl(redis);
    return n -> store.set(values.id(n), values.get(n));
  }

  @Override
  public Calls jedis(JedisClient client) {
    var jedis = client.pooled();
    return n -> "OK".equals(jedis.set(values.key(n), values.get(n)));
  }

  @Override
  public Calls lettuce(LettuceClient client) {
    var sync = client.sync();
    return n -> "OK".equals(sync.set(values.key(n), values.get(n)));
  }

  @Override
  public Calls interfaces(LettuceClient client) {
    var commands = client.commands();
    return n -> "OK".equals(commands.set(values.key(n), values.get(n)));
  }

  @Override
  public Calls spring(SpringClient client) {
    var strings = client.template().opsForValue();
    return n -> {
      strings.set(values.key(n), values.get(n));
      return true;
    };
  }

  @Override
  public Calls redisson(RedissonClients clients) {
    var redisson = clients.connect();
    return n -> {
      redisson.getBucket(values.key(n)).set(values.get(n));
      return true;
    };
  }

  @Override
  public List<String> forRedisBenchmark(UnifiedJedis server) {
    return List.of("-t", "set", "-d", Integer.toString(values.get(0).length()));
  }

  @Override
  public boolean isRight(long number, @Nullable Object result) {
    return Boolean.TRUE.equals(result);
  }

  @Override
  public boolean leftRightData(UnifiedJedis server) {
    return values.wereWritten(id -> server.get(Store.VALUE + id));
  }

  @Override
  public Pace pace() {
    return values.pace();
  }
}
