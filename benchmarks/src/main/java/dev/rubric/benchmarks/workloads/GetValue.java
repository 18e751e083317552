package dev.rubric.benchmarks.workloads;

import dev.rubric.Redis;
import dev.rubric.benchmarks.clients.Calls;
import dev.rubric.benchmarks.clients.Feature;
import dev.rubric.benchmarks.clients.JedisClient;
import dev.rubric.benchmarks.clients.LettuceClient;

/** GET of a string. */
public final class GetValue extends ReadsText implements Feature.InBothPeers {
  public static GetValue small() {
    return new GetValue(64);
  }

  public GetValue(int size) {
    super(size);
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
}
