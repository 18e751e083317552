package dev.rubric.benchmarks.workloads;

import dev.rubric.Redis;
import dev.rubric.annotations.Cached;
import dev.rubric.annotations.RedisCommand;
import dev.rubric.annotations.RedisRepository;
import dev.rubric.benchmarks.clients.Calls;
import dev.rubric.benchmarks.clients.Feature;
import dev.rubric.benchmarks.clients.JedisClient;
import dev.rubric.benchmarks.clients.RedissonClients;
import dev.rubric.benchmarks.load.Workload;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.UnifiedJedis;

/** Reads of 1,024 keys that stay in the client's cache, by one caller. */
public final class CacheHit implements Workload, Feature.InJedis, Feature.InRedisson {
  @RedisRepository
  interface Near {
    @Cached(ttl = "1h")
    @RedisCommand("GET value:<id>")
    @Nullable String text(String id);

    @Cached(ttl = "1h")
    @RedisCommand("HGETALL profile:<id>")
    @Nullable Profile profile(String id);
  }

  private final Values<String> texts = Values.ofSize(64);
  private final Values<Profile> profiles = Values.profiles();
  private final @Nullable Object[] checked = new Object[texts.count()];
  private final boolean records;

  private CacheHit(boolean records) {
    this.records = records;
  }

  public static CacheHit string() {
    return new CacheHit(false);
  }

  public static CacheHit record() {
    return new CacheHit(true);
  }

  @Override
  public void seed(UnifiedJedis server) {
    Values.storeTexts(texts, server);
    Values.storeProfiles(profiles, server);
  }

  @Override
  public Calls rubric(Redis redis) {
    Near near = new CacheHit_NearImpl(redis);
    return records ? n -> near.profile(profiles.id(n)) : n -> near.text(texts.id(n));
  }

  @Override
  public Calls jedis(JedisClient client) {
    var jedis = client.caching();
    return records
        ? n -> Profile.from(jedis.hgetAll(Store.PROFILE.concat(profiles.id(n))))
        : n -> jedis.get(texts.key(n));
  }

  /** Each handle is a new proxy, so they are made beforehand. */
  @Override
  public Calls redisson(RedissonClients clients) {
    var cache = clients.caching();
    if (records) {
      var maps =
          Values.of(false, i -> cache.<String, String>getMap(Store.PROFILE + profiles.id(i)));
      return n -> Profile.from(maps.get(n).readAllMap());
    }
    var buckets = Values.of(false, i -> cache.getBucket(texts.key(i)));
    return n -> buckets.get(n).get();
  }

  /** Jedis refuses to cache before Redis 7.4, and Valkey tells it that it is 7.2. */
  @Override
  public boolean jedisAccepts(String server) {
    return server.matches("redis (7\\.[4-9]|[89]|\\d\\d).*");
  }

  /**
   * A comparison costs as much as a hit, so an immutable result that passed is not compared again.
   */
  @SuppressWarnings("ReferenceEquality")
  @Override
  public boolean isRight(long number, @Nullable Object result) {
    int index = texts.index(number);
    if (result != null && result == checked[index]) {
      return true;
    }
    boolean right = (records ? profiles : texts).get(number).equals(result);
    checked[index] = right ? result : null;
    return right;
  }

  @Override
  public boolean onlyReads() {
    return true;
  }

  @Override
  public Pace pace() {
    return Pace.NANOSECONDS;
  }
}
