package dev.rubric.benchmarks.workloads;

import static java.util.Objects.requireNonNull;

import dev.rubric.Redis;
import dev.rubric.StreamEntry;
import dev.rubric.annotations.RedisCommand;
import dev.rubric.annotations.RedisRepository;
import dev.rubric.benchmarks.clients.Calls;
import dev.rubric.benchmarks.clients.Feature;
import dev.rubric.benchmarks.clients.JedisClient;
import dev.rubric.benchmarks.clients.LettuceClient;
import io.lettuce.core.Range;
import java.util.List;
import redis.clients.jedis.StreamEntryID;
import redis.clients.jedis.UnifiedJedis;

/** XRANGE over a whole stream, with each body mapped to a record. */
public final class GetEntries extends ReadsList<StreamEntry<Reading>>
    implements Feature.InBothPeers {
  private static final String KEY = "readings";

  @RedisRepository
  interface Readings {
    @RedisCommand("XRANGE readings - +")
    List<StreamEntry<Reading>> all();
  }

  public GetEntries(int length) {
    super(length, i -> new StreamEntry<>((1_700_000_000_000L + i) + "-0", Reading.numbered(i)));
  }

  @Override
  public void seed(UnifiedJedis server) {
    try (var pipeline = server.pipelined()) {
      for (StreamEntry<Reading> entry : elements) {
        pipeline.xadd(KEY, new StreamEntryID(entry.id()), requireNonNull(entry.body()).toFields());
      }
    }
  }

  @Override
  public Calls rubric(Redis redis) {
    Readings readings = new GetEntries_ReadingsImpl(redis);
    return n -> readings.all();
  }

  @Override
  public Calls jedis(JedisClient client) {
    var jedis = client.pooled();
    return n ->
        jedis.xrange(KEY, "-", "+").stream()
            .map(
                entry ->
                    new StreamEntry<>(entry.getID().toString(), Reading.from(entry.getFields())))
            .toList();
  }

  @Override
  public Calls lettuce(LettuceClient client) {
    var sync = client.sync();
    return n ->
        sync.xrange(KEY, Range.unbounded()).stream()
            .map(entry -> new StreamEntry<>(entry.getId(), Reading.from(entry.getBody())))
            .toList();
  }
}
