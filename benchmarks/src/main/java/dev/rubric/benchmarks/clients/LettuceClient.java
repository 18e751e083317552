package dev.rubric.benchmarks.clients;

import io.lettuce.core.AbstractRedisClient;
import io.lettuce.core.RedisClient;
import io.lettuce.core.ScriptOutputType;
import io.lettuce.core.api.StatefulConnection;
import io.lettuce.core.cluster.RedisClusterClient;
import io.lettuce.core.cluster.api.async.RedisClusterAsyncCommands;
import io.lettuce.core.cluster.api.sync.RedisClusterCommands;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * Lettuce with one connection shared by all callers, on the native transport under x86-64 Linux.
 */
final class LettuceClient implements Client {
  private final AbstractRedisClient client;
  private final StatefulConnection<String, String> shared;
  private final RedisClusterCommands<String, String> sync;
  private final RedisClusterAsyncCommands<String, String> async;

  LettuceClient(Target target) {
    if (target.cluster()) {
      var cluster = RedisClusterClient.create(target.uri());
      var connection = cluster.connect();
      client = cluster;
      shared = connection;
      sync = connection.sync();
      async = connection.async();
    } else {
      var standalone = RedisClient.create(target.uri());
      var connection = standalone.connect();
      client = standalone;
      shared = connection;
      sync = connection.sync();
      async = connection.async();
    }
  }

  @Override
  public @Nullable String get(String id) {
    return sync.get(VALUE.concat(id));
  }

  @Override
  public CompletableFuture<@Nullable String> getAsync(String id) {
    return async.get(VALUE.concat(id)).toCompletableFuture();
  }

  @Override
  public boolean set(String id, String value) {
    return "OK".equals(sync.set(VALUE.concat(id), value));
  }

  @Override
  public @Nullable Profile profile(String id) {
    return Profile.from(sync.hgetall(PROFILE.concat(id)));
  }

  @Override
  public long lengthPlus(String id, long addend) {
    return sync.<Long>evalsha(
        SCRIPT_SHA,
        ScriptOutputType.INTEGER,
        new String[] {VALUE.concat(id)},
        Long.toString(addend));
  }

  @Override
  public List<String> list(String id) {
    return sync.lrange(LIST.concat(id), 0, -1);
  }

  @Override
  public void close() {
    shared.close();
    client.shutdown();
  }
}
