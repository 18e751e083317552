package dev.rubric.benchmarks.clients;

import dev.rubric.Redis;

/**
 * A job as Rubric does it. A peer takes part if the class also implements that peer's interface.
 */
public interface Feature {
  Calls rubric(Redis redis);

  interface InJedis {
    Calls jedis(JedisClient client);

    default boolean jedisAccepts(String server) {
      return true;
    }
  }

  interface InLettuce {
    Calls lettuce(LettuceClient client);
  }

  interface InBothPeers extends InJedis, InLettuce {}

  /** The same method of Rubric without {@code @Cached}, standing in for a peer. */
  interface Uncached {
    Calls uncached(Redis redis);
  }
}
