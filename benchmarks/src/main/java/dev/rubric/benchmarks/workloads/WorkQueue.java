package dev.rubric.benchmarks.workloads;

import dev.rubric.Redis;
import dev.rubric.annotations.RedisCommand;
import dev.rubric.annotations.RedisRepository;
import dev.rubric.benchmarks.clients.Calls;
import dev.rubric.benchmarks.clients.Feature;
import dev.rubric.benchmarks.clients.JedisClient;
import dev.rubric.benchmarks.clients.LettuceClient;
import dev.rubric.benchmarks.load.Workload;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** LPUSH and then BRPOP, each caller on a list of its own. */
public final class WorkQueue implements Workload, Feature.InBothPeers {
  private static final int SECONDS = 5;

  @RedisRepository
  interface Jobs {
    @RedisCommand("LPUSH jobs:<id> <job>")
    long push(int id, String job);

    @RedisCommand("BRPOP jobs:<id> " + SECONDS)
    Optional<Map.Entry<String, String>> take(int id);
  }

  private final Values<String> values = Values.ofSize(64);

  @Override
  public Calls rubric(Redis redis) {
    Jobs jobs = new WorkQueue_JobsImpl(redis);
    return n -> {
      jobs.push(Calls.caller(n), values.get(n));
      return jobs.take(Calls.caller(n)).orElseThrow().getValue();
    };
  }

  @Override
  public Calls jedis(JedisClient client) {
    var jedis = client.pooled();
    return n -> {
      String key = "jobs:" + Calls.caller(n);
      jedis.lpush(key, values.get(n));
      return jedis.brpop(SECONDS, key).get(1);
    };
  }

  @Override
  public Calls lettuce(LettuceClient client) {
    var connections = client.onePerCaller();
    return n -> {
      String key = "jobs:" + Calls.caller(n);
      var sync = connections.get(Calls.caller(n)).sync();
      sync.lpush(key, values.get(n));
      return sync.brpop(SECONDS, key).getValue();
    };
  }

  @Override
  public boolean isRight(long number, @Nullable Object result) {
    return values.get(number).equals(result);
  }
}
