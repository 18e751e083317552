package dev.rubric.benchmarks.clients;

import io.lettuce.core.AbstractRedisClient;
import io.lettuce.core.RedisClient;
import io.lettuce.core.RedisFuture;
import io.lettuce.core.api.StatefulRedisConnection;
import io.lettuce.core.cluster.RedisClusterClient;
import io.lettuce.core.cluster.api.sync.RedisClusterCommands;
import io.lettuce.core.codec.ByteArrayCodec;
import io.lettuce.core.codec.RedisCodec;
import io.lettuce.core.codec.StringCodec;
import io.lettuce.core.dynamic.RedisCommandFactory;
import io.lettuce.core.pubsub.StatefulRedisPubSubConnection;
import java.util.List;
import java.util.stream.Stream;

/**
 * Lettuce's connections, on the native transport under x86-64 Linux. Each method opens new ones,
 * which last until {@link #close}. Only {@link #sync} can reach a cluster.
 */
public final class LettuceClient implements AutoCloseable {
  private final Target target;
  private final AbstractRedisClient client;

  public LettuceClient(Target target) {
    this.target = target;
    client =
        target.cluster()
            ? RedisClusterClient.create(target.uri())
            : RedisClient.create(target.uri());
  }

  /** One connection for all callers to share. */
  public RedisClusterCommands<String, String> sync() {
    return target.cluster() ? ((RedisClusterClient) client).connect().sync() : connect().sync();
  }

  public StatefulRedisConnection<String, String> connect() {
    return ((RedisClient) client).connect();
  }

  public LettuceCommands commands() {
    return new RedisCommandFactory(connect()).getCommands(LettuceCommands.class);
  }

  public StatefulRedisConnection<String, byte[]> connectForBytes() {
    return ((RedisClient) client).connect(RedisCodec.of(StringCodec.UTF8, ByteArrayCodec.INSTANCE));
  }

  public StatefulRedisPubSubConnection<String, String> connectPubSub() {
    return ((RedisClient) client).connectPubSub();
  }

  /** For transactions and blocking commands, which cannot share a connection. */
  public List<StatefulRedisConnection<String, String>> onePerCaller() {
    return Stream.generate(this::connect).limit(target.callers()).toList();
  }

  /** One for each caller, which sends nothing until {@code flushCommands()}. */
  public List<StatefulRedisConnection<String, String>> batching() {
    var connections = onePerCaller();
    connections.forEach(connection -> connection.setAutoFlushCommands(false));
    return connections;
  }

  public static <T> T await(RedisFuture<T> future) {
    return future.toCompletableFuture().join();
  }

  @Override
  public void close() {
    client.shutdown();
  }
}
