package dev.rubric.benchmarks.workloads;

import dev.rubric.Redis;
import dev.rubric.benchmarks.clients.Calls;
import dev.rubric.benchmarks.clients.Feature;
import dev.rubric.benchmarks.clients.JedisClient;
import dev.rubric.benchmarks.clients.LettuceClient;
import dev.rubric.benchmarks.clients.RedissonClients;
import dev.rubric.benchmarks.clients.SpringClient;
import dev.rubric.benchmarks.load.Workload;
import io.lettuce.core.ScriptOutputType;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.redisson.api.RScript;
import org.springframework.data.redis.core.script.RedisScript;
import redis.clients.jedis.UnifiedJedis;

/** A script with one key and one argument, which reads a string. */
public final class RunScript implements Workload, Feature.InAllPeers {
  private static final int SIZE = 64;

  private final Values<String> values = Values.ofSize(SIZE);

  @Override
  public void seed(UnifiedJedis server) {
    Values.storeTexts(values, server);
  }

  @Override
  public Calls rubric(Redis redis) {
    Store store = new StoreImpl(redis);
    return n -> store.lengthPlus(values.id(n), Calls.turn(n));
  }

  @Override
  public Calls jedis(JedisClient client) {
    var jedis = client.pooled();
    String sha = jedis.scriptLoad(Store.SCRIPT);
    return n -> jedis.evalsha(sha, 1, values.key(n), Long.toString(Calls.turn(n)));
  }

  @Override
  public Calls lettuce(LettuceClient client) {
    var sync = client.sync();
    String sha = sync.scriptLoad(Store.SCRIPT);
    return n ->
        sync.<Long>evalsha(
            sha,
            ScriptOutputType.INTEGER,
            new String[] {values.key(n)},
            Long.toString(Calls.turn(n)));
  }

  @Override
  public Calls interfaces(LettuceClient client) {
    var commands = client.commands();
    String sha = client.sync().scriptLoad(Store.SCRIPT);
    return n -> commands.evalsha(sha, 1, values.key(n), Calls.turn(n));
  }

  @Override
  public Calls spring(SpringClient client) {
    var template = client.template();
    var script = RedisScript.of(Store.SCRIPT, Long.class);
    return n -> template.execute(script, List.of(values.key(n)), Long.toString(Calls.turn(n)));
  }

  @Override
  public Calls redisson(RedissonClients clients) {
    RScript scripts = clients.connect().getScript();
    String sha = scripts.scriptLoad(Store.SCRIPT);
    return n ->
        scripts.evalSha(
            RScript.Mode.READ_WRITE,
            sha,
            RScript.ReturnType.LONG,
            List.<Object>of(values.key(n)),
            Long.toString(Calls.turn(n)));
  }

  @Override
  public List<String> forRedisBenchmark(UnifiedJedis server) {
    return List.of("EVALSHA", server.scriptLoad(Store.SCRIPT), "1", values.key(0), "1");
  }

  @Override
  public boolean isRight(long number, @Nullable Object result) {
    return result instanceof Long sum && sum == SIZE + Calls.turn(number);
  }

  @Override
  public boolean onlyReads() {
    return true;
  }
}
