package dev.rubric.benchmarks.workloads;

import dev.rubric.Redis;
import dev.rubric.annotations.RedisCommand;
import dev.rubric.annotations.RedisRepository;
import dev.rubric.benchmarks.clients.Calls;
import dev.rubric.benchmarks.clients.Feature;
import dev.rubric.benchmarks.clients.JedisClient;
import dev.rubric.benchmarks.clients.LettuceClient;
import dev.rubric.benchmarks.load.Workload;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.UnifiedJedis;

/** MGET of 100 strings. */
public final class GetMany implements Workload, Feature.InBothPeers {
  @RedisRepository
  interface Texts {
    @RedisCommand("MGET value:<ids...>")
    List<@Nullable String> get(List<String> ids);
  }

  private final Values<String> values = Values.ofSize(64);
  private final Values<List<String>> ids = runsOf(values::id);
  private final Values<List<String>> expected = runsOf(values::get);

  private static Values<List<String>> runsOf(IntFunction<String> element) {
    return Values.of(
        false, first -> IntStream.range(first, first + 100).mapToObj(element).toList());
  }

  @Override
  public void seed(UnifiedJedis server) {
    Values.storeTexts(values, server);
  }

  @Override
  public Calls rubric(Redis redis) {
    Texts texts = new GetMany_TextsImpl(redis);
    return n -> texts.get(ids.get(n));
  }

  @Override
  public Calls jedis(JedisClient client) {
    var jedis = client.pooled();
    return n -> jedis.mget(keys(n));
  }

  @Override
  public Calls lettuce(LettuceClient client) {
    var sync = client.sync();
    return n -> sync.mget(keys(n)).stream().map(pair -> pair.getValueOrElse(null)).toList();
  }

  private String[] keys(long number) {
    return ids.get(number).stream().map(Store.VALUE::concat).toArray(String[]::new);
  }

  @Override
  public boolean isRight(long number, @Nullable Object result) {
    return expected.get(number).equals(result);
  }

  @Override
  public boolean onlyReads() {
    return true;
  }
}
