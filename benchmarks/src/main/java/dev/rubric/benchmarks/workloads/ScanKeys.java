package dev.rubric.benchmarks.workloads;

import dev.rubric.Redis;
import dev.rubric.annotations.RedisCommand;
import dev.rubric.annotations.RedisRepository;
import dev.rubric.benchmarks.clients.Calls;
import dev.rubric.benchmarks.clients.Feature;
import dev.rubric.benchmarks.clients.JedisClient;
import dev.rubric.benchmarks.clients.LettuceClient;
import dev.rubric.benchmarks.load.Workload;
import io.lettuce.core.ScanArgs;
import io.lettuce.core.ScanIterator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.UnifiedJedis;
import redis.clients.jedis.params.ScanParams;

/** SCAN over all keys, 1,000 to a page. The result is the sum of their hash codes. */
public final class ScanKeys implements Workload, Feature.InBothPeers {
  private static final int PAGE = 1000;

  @RedisRepository
  interface Keys {
    @RedisCommand("SCAN 0 COUNT " + PAGE)
    Stream<String> all();
  }

  private final List<String> keys;
  private final Long expected;

  public ScanKeys(int count) {
    keys = IntStream.range(0, count).mapToObj(i -> Values.text(i, 16)).toList();
    expected = sum(keys.stream());
  }

  private static long sum(Stream<String> keys) {
    return keys.mapToLong(String::hashCode).sum();
  }

  @Override
  public void seed(UnifiedJedis server) {
    server.mset(keys.stream().flatMap(key -> Stream.of(key, "1")).toArray(String[]::new));
  }

  @Override
  public Calls rubric(Redis redis) {
    Keys store = new ScanKeys_KeysImpl(redis);
    return n -> sum(store.all());
  }

  @Override
  public Calls jedis(JedisClient client) {
    var jedis = client.pooled();
    var params = new ScanParams().count(PAGE);
    return n -> {
      long sum = 0;
      String cursor = ScanParams.SCAN_POINTER_START;
      do {
        var page = jedis.scan(cursor, params);
        sum += sum(page.getResult().stream());
        cursor = page.getCursor();
      } while (!cursor.equals(ScanParams.SCAN_POINTER_START));
      return sum;
    };
  }

  @Override
  public Calls lettuce(LettuceClient client) {
    var sync = client.sync();
    return n -> sum(ScanIterator.scan(sync, ScanArgs.Builder.limit(PAGE)).stream());
  }

  @Override
  public boolean isRight(long number, @Nullable Object result) {
    return expected.equals(result);
  }

  @Override
  public boolean onlyReads() {
    return true;
  }

  @Override
  public Pace pace() {
    return Pace.MILLISECONDS;
  }
}
