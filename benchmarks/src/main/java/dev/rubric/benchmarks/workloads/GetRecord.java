package dev.rubric.benchmarks.workloads;

import dev.rubric.Redis;
import dev.rubric.benchmarks.clients.Calls;
import dev.rubric.benchmarks.clients.Feature;
import dev.rubric.benchmarks.clients.JedisClient;
import dev.rubric.benchmarks.clients.LettuceClient;
import dev.rubric.benchmarks.clients.RedissonClients;
import dev.rubric.benchmarks.clients.SpringClient;
import dev.rubric.benchmarks.load.Workload;
import java.util.List;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.UnifiedJedis;

/** HGETALL, mapped to a record of ten fields. */
public final class GetRecord implements Workload, Feature.InAllPeers {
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
  public Calls interfaces(LettuceClient client) {
    var commands = client.commands();
    return n -> Profile.from(commands.hgetall(Store.PROFILE.concat(profiles.id(n))));
  }

  @Override
  public Calls spring(SpringClient client) {
    var hashes = client.template().<String, String>opsForHash();
    return n -> Profile.from(hashes.entries(Store.PROFILE.concat(profiles.id(n))));
  }

  @Override
  public Calls redisson(RedissonClients clients) {
    var redisson = clients.connect();
    return n ->
        Profile.from(
            redisson.<String, String>getMap(Store.PROFILE.concat(profiles.id(n))).readAllMap());
  }

  @Override
  public List<String> forRedisBenchmark(UnifiedJedis server) {
    return List.of("HGETALL", Store.PROFILE + profiles.id(0));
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
