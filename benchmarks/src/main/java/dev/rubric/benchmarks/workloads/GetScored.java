package dev.rubric.benchmarks.workloads;

import dev.rubric.Redis;
import dev.rubric.Scored;
import dev.rubric.annotations.RedisCommand;
import dev.rubric.annotations.RedisRepository;
import dev.rubric.benchmarks.clients.Calls;
import dev.rubric.benchmarks.clients.Feature;
import dev.rubric.benchmarks.clients.JedisClient;
import dev.rubric.benchmarks.clients.LettuceClient;
import java.util.AbstractList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import redis.clients.jedis.UnifiedJedis;

/** ZRANGE WITHSCORES over a whole sorted set. Each client returns its own type of pair. */
public final class GetScored extends ReadsList<Scored<String>> implements Feature.InBothPeers {
  private static final String KEY = "ranks";

  @RedisRepository
  interface Ranks {
    @RedisCommand("ZRANGE ranks 0 -1 WITHSCORES")
    List<Scored<String>> all();
  }

  public GetScored(int length) {
    super(length, i -> new Scored<>(Values.text(i, 16), i * 0.25));
  }

  @Override
  public void seed(UnifiedJedis server) {
    server.zadd(KEY, elements.stream().collect(Collectors.toMap(Scored::value, Scored::score)));
  }

  @Override
  public Calls rubric(Redis redis) {
    Ranks ranks = new GetScored_RanksImpl(redis);
    return n -> ranks.all();
  }

  @Override
  public Calls jedis(JedisClient client) {
    var jedis = client.pooled();
    return n ->
        view(
            jedis.zrangeWithScores(KEY, 0, -1),
            pair -> new Scored<>(pair.getElement(), pair.getScore()));
  }

  @Override
  public Calls lettuce(LettuceClient client) {
    var sync = client.sync();
    return n ->
        view(
            sync.zrangeWithScores(KEY, 0, -1),
            pair -> new Scored<>(pair.getValue(), pair.getScore()));
  }

  /** Converts only the pairs that are checked, so that a peer pays for no copy. */
  private static <P> List<Scored<String>> view(List<P> pairs, Function<P, Scored<String>> convert) {
    return new AbstractList<>() {
      @Override
      public Scored<String> get(int index) {
        return convert.apply(pairs.get(index));
      }

      @Override
      public int size() {
        return pairs.size();
      }
    };
  }
}
