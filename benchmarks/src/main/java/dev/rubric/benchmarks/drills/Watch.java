package dev.rubric.benchmarks.drills;

import dev.rubric.testing.RedisServer;
import dev.rubric.testing.SentinelDeployment;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.exceptions.JedisConnectionException;

/**
 * Finds when something first became true on any of some servers, by asking each every millisecond
 * on a connection that stays open.
 */
final class Watch {
  private static final int PATIENCE_SECONDS = 30;

  /** It happened between these. Delays count from the earliest, so a slow poll never flatters. */
  record Moment(long earliest, long latest) {
    long uncertainty() {
      return latest - earliest;
    }
  }

  private final CompletableFuture<Moment> first = new CompletableFuture<>();

  private Watch(List<RedisServer> servers, Predicate<Jedis> condition) {
    for (RedisServer server : servers) {
      long since = WallClock.micros();
      Thread thread = new Thread(() -> poll(server, condition, since), "watch " + server);
      thread.setDaemon(true);
      thread.start();
    }
  }

  /** Watches for one of these replicas to become a primary. */
  static Watch promotion(List<RedisServer> replicas) {
    return new Watch(replicas, jedis -> jedis.info("replication").contains("role:master"));
  }

  /** Watches for a sentinel to name another primary than the present one. */
  static Watch naming(SentinelDeployment deployment) {
    String port = Integer.toString(deployment.primary().port());
    return new Watch(
        deployment.sentinels(),
        jedis -> !jedis.sentinelGetMasterAddrByName(SentinelDeployment.NAME).get(1).equals(port));
  }

  Moment await() {
    return first.orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS).join();
  }

  private void poll(RedisServer server, Predicate<Jedis> condition, long since) {
    long lastNo = since;
    while (!first.isDone()) {
      try (Jedis jedis = new Jedis(server.host(), server.port())) {
        while (!first.isDone()) {
          long asked = WallClock.micros();
          if (condition.test(jedis)) {
            first.complete(new Moment(lastNo, WallClock.micros()));
          }
          lastNo = asked;
          LockSupport.parkNanos(1_000_000);
        }
      } catch (JedisConnectionException e) {
        // A sentinel disconnects the clients of the replica that it promotes.
        LockSupport.parkNanos(100_000);
      }
    }
  }
}
