package dev.rubric.benchmarks.clients;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.ConnectionPoolConfig;
import redis.clients.jedis.HostAndPort;
import redis.clients.jedis.RedisClient;
import redis.clients.jedis.RedisClusterClient;
import redis.clients.jedis.UnifiedJedis;

/** Jedis with a pool that keeps a connection for each caller, up to 64 for each node. */
final class JedisClient implements Client {
  private final UnifiedJedis jedis;

  JedisClient(Target target) {
    var pool = new ConnectionPoolConfig();
    pool.setMaxTotal(Math.min(target.callers(), 64));
    pool.setMaxIdle(pool.getMaxTotal());
    var address = new HostAndPort(target.host(), target.port());
    jedis =
        target.cluster()
            ? RedisClusterClient.builder().nodes(Set.of(address)).poolConfig(pool).build()
            : RedisClient.builder().hostAndPort(address).poolConfig(pool).build();
  }

  @Override
  public @Nullable String get(String id) {
    return jedis.get(VALUE.concat(id));
  }

  @Override
  public boolean set(String id, String value) {
    return "OK".equals(jedis.set(VALUE.concat(id), value));
  }

  @Override
  public @Nullable Profile profile(String id) {
    return Profile.from(jedis.hgetAll(PROFILE.concat(id)));
  }

  @Override
  public long lengthPlus(String id, long addend) {
    return (Long) jedis.evalsha(SCRIPT_SHA, 1, VALUE.concat(id), Long.toString(addend));
  }

  @Override
  public List<String> list(String id) {
    return jedis.lrange(LIST.concat(id), 0, -1);
  }

  @Override
  public void close() {
    jedis.close();
  }
}
