package dev.rubric.benchmarks.workloads;

import dev.rubric.Redis;
import dev.rubric.benchmarks.clients.Calls;
import dev.rubric.benchmarks.clients.Feature;
import dev.rubric.benchmarks.clients.JedisClient;
import dev.rubric.benchmarks.clients.LettuceClient;
import dev.rubric.benchmarks.clients.RedissonClients;
import dev.rubric.benchmarks.clients.SpringClient;
import java.util.List;
import redis.clients.jedis.UnifiedJedis;

/** GET of a string. */
public class GetValue extends ReadsText implements Feature.InAllPeers {
  private static final int SMALL = 64;

  public static GetValue small() {
    return new GetValue(SMALL);
  }

  /** One call in 128 is for a large value, and only the others are timed. */
  public static GetValue mixed(int large) {
    return new GetValue(Values.of(SMALL, i -> Values.text(i, i % 128 == 127 ? large : SMALL))) {
      @Override
      public boolean isTimed(long number) {
        return values.get(number).length() == SMALL;
      }

      @Override
      public Pace pace() {
        return Pace.MILLISECONDS;
      }

      @Override
      public List<String> forRedisBenchmark(UnifiedJedis server) {
        return List.of();
      }
    };
  }

  public GetValue(int size) {
    super(size);
  }

  private GetValue(Values<String> values) {
    super(values);
  }

  @Override
  public Calls rubric(Redis redis) {
    Store store = new StoreImpl(redis);
    return n -> store.get(values.id(n));
  }

  @Override
  public Calls jedis(JedisClient client) {
    var jedis = client.pooled();
    return n -> jedis.get(values.key(n));
  }

  @Override
  public Calls lettuce(LettuceClient client) {
    var sync = client.sync();
    return n -> sync.get(values.key(n));
  }

  @Override
  public Calls interfaces(LettuceClient client) {
    var commands = client.commands();
    return n -> commands.get(values.key(n));
  }

  @Override
  public Calls spring(SpringClient client) {
    var strings = client.template().opsForValue();
    return n -> strings.get(values.key(n));
  }

  @Override
  public Calls redisson(RedissonClients clients) {
    var redisson = clients.connect();
    return n -> redisson.getBucket(values.key(n)).get();
  }
}
