package dev.rubric.benchmarks.workloads;

import dev.rubric.Redis;
import dev.rubric.annotations.RedisCommand;
import dev.rubric.annotations.RedisRepository;
import dev.rubric.benchmarks.clients.Calls;
import dev.rubric.benchmarks.clients.Feature;
import dev.rubric.benchmarks.clients.JedisClient;
import dev.rubric.benchmarks.clients.LettuceClient;
import dev.rubric.benchmarks.load.Workload;
import io.lettuce.core.XAddArgs;
import java.util.List;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.StreamEntryID;
import redis.clients.jedis.UnifiedJedis;
import redis.clients.jedis.params.XAddParams;

/** XADD of a record to a capped stream. */
public final class AddEntry implements Workload, Feature.InBothPeers {
  private static final String KEY = "readings";
  private static final int CAP = 10_000;

  @RedisRepository
  interface Readings {
    @RedisCommand("XADD readings MAXLEN ~ " + CAP + " * <reading...>")
    String add(Reading reading);
  }

  private final Values<Reading> values = Values.of(false, Reading::numbered);

  @Override
  public Calls rubric(Redis redis) {
    Readings readings = new AddEntry_ReadingsImpl(redis);
    return n -> readings.add(values.get(n));
  }

  @Override
  public Calls jedis(JedisClient client) {
    var jedis = client.pooled();
    var capped = XAddParams.xAddParams().maxLen(CAP).approximateTrimming();
    return n -> jedis.xadd(KEY, capped, values.get(n).toFields());
  }

  @Override
  public Calls lettuce(LettuceClient client) {
    var sync = client.sync();
    var capped = XAddArgs.Builder.maxlen(CAP).approximateTrimming();
    return n -> sync.xadd(KEY, capped, values.get(n).toFields());
  }

  @Override
  public boolean isRight(long number, @Nullable Object result) {
    return result instanceof StreamEntryID || (result instanceof String id && id.indexOf('-') > 0);
  }

  @Override
  public boolean leftRightData(UnifiedJedis server) {
    List<Reading> last =
        server.xrevrange(KEY, "+", "-", 100).stream()
            .map(entry -> Reading.from(entry.getFields()))
            .toList();
    return !last.isEmpty()
        && last.stream().allMatch(reading -> reading.equals(values.get((long) reading.level())));
  }
}
