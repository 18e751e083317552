package dev.rubric.benchmarks.workloads;

import dev.rubric.Redis;
import dev.rubric.benchmarks.clients.Calls;
import dev.rubric.benchmarks.clients.Feature;
import dev.rubric.benchmarks.clients.JedisClient;
import dev.rubric.benchmarks.clients.LettuceClient;
import dev.rubric.benchmarks.load.Workload;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.UnifiedJedis;

/** HGETALL, mapped to a record of ten fields. */
public final class GetRecord implements Workload, Feature.InBothPeers {
  private final Values<Profile> profiles = Values.profiles();

  @Override
  public void seed(UnifiedJedis server) {
    Values.storeProfiles(profiles, server);
  }

  @Override
  public Calls rubric(Redis redis) {
    Store store = new StoreImpl(redis);
    return n -> store.profile(profiles.id(n));
  }

  @Override
  public Calls jedis(JedisClient client) {
    var jedis = client.pooled();
    return n -> Profile.from(jedis.hgetAll(Store.PROFILE.concat(profiles.id(n))));
  }

  @Override
  public Calls lettuce(LettuceClient client) {
    var sync = client.sync();
    return n -> Profile.from(sync.hgetall(Store.PROFILE.concat(profiles.id(n))));
  }

  @Override
  public boolean isRight(long number, @Nullable Object result) {
    return profiles.get(number).equals(result);
  }

  @Override
  public boolean onlyReads() {
    return true;
  }
}
