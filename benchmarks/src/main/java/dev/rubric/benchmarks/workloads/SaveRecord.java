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
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.UnifiedJedis;

/** HSET of a record of ten fields. */
public final class SaveRecord implements Workload, Feature.InBothPeers {
  @RedisRepository
  interface Profiles {
    @RedisCommand("HSET profile:<id> <profile...>")
    long save(String id, Profile profile);
  }

  private final Values<Profile> profiles = Values.profiles();

  @Override
  public Calls rubric(Redis redis) {
    Profiles store = new SaveRecord_ProfilesImpl(redis);
    return n -> store.save(profiles.id(n), profiles.get(n));
  }

  @Override
  public Calls jedis(JedisClient client) {
    var jedis = client.pooled();
    return n -> jedis.hset(Store.PROFILE.concat(profiles.id(n)), profiles.get(n).toHash());
  }

  @Override
  public Calls lettuce(LettuceClient client) {
    var sync = client.sync();
    return n -> sync.hset(Store.PROFILE.concat(profiles.id(n)), profiles.get(n).toHash());
  }

  @Override
  public boolean isRight(long number, @Nullable Object result) {
    return result instanceof Long added && (added == 0 || added == 10);
  }

  @Override
  public boolean leftRightData(UnifiedJedis server) {
    return profiles.wereWritten(
        id -> {
          Map<String, String> hash = server.hgetAll(Store.PROFILE + id);
          return hash.isEmpty() ? null : Profile.from(hash);
        });
  }
}
