package dev.rubric.benchmarks.clients;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import redis.clients.jedis.ConnectionPoolConfig;
import redis.clients.jedis.DefaultJedisClientConfig;
import redis.clients.jedis.HostAndPort;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.RedisClient;
import redis.clients.jedis.RedisClusterClient;
import redis.clients.jedis.SslOptions;
import redis.clients.jedis.UnifiedJedis;
import redis.clients.jedis.csc.CacheConfig;

/** Jedis's connections. Each method opens new ones, which last until {@link #close}. */
public final class JedisClient implements AutoCloseable {
  private final Target target;
  private final HostAndPort address;
  private final ConnectionPoolConfig pool = new ConnectionPoolConfig();
  private final List<UnifiedJedis> pools = new ArrayList<>();
  private final List<Jedis> singles = new ArrayList<>();

  public JedisClient(Target target) {
    this.target = target;
    address = new HostAndPort(target.host(), target.port());
    pool.setMaxTotal(Math.min(target.callers(), 64));
    pool.setMaxIdle(pool.getMaxTotal());
  }

  /** A pool that keeps a connection for each caller, up to 64 for each node. */
  public UnifiedJedis pooled() {
    if (target.cluster()) {
      return kept(RedisClusterClient.builder().nodes(Set.of(address)).poolConfig(pool).build());
    }
    var builder = RedisClient.builder().hostAndPort(address).poolConfig(pool);
    if (target.tls()) {
      builder.clientConfig(
          DefaultJedisClientConfig.builder().sslOptions(SslOptions.builder().build()).build());
    }
    return kept(builder.build());
  }

  /** The same pool behind Jedis's client-side cache, which needs Redis 7.4. */
  public UnifiedJedis caching() {
    return kept(
        RedisClient.builder()
            .hostAndPort(address)
            .poolConfig(pool)
            .clientConfig(DefaultJedisClientConfig.builder().resp3().build())
            .cacheConfig(CacheConfig.builder().build())
            .build());
  }

  public Jedis single() {
    Jedis jedis = new Jedis(address);
    singles.add(jedis);
    return jedis;
  }

  public List<Jedis> onePerCaller() {
    return Stream.generate(this::single).limit(target.callers()).toList();
  }

  private UnifiedJedis kept(UnifiedJedis jedis) {
    pools.add(jedis);
    return jedis;
  }

  @Override
  public void close() {
    pools.forEach(UnifiedJedis::close);
    singles.forEach(Jedis::close);
  }
}
