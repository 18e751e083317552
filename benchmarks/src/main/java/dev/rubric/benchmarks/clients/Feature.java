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

  /** Lettuce's command interfaces. */
  interface InInterfaces {
    Calls interfaces(LettuceClient client);
  }

  interface InSpring {
    Calls spring(SpringClient client);
  }

  interface InRedisson {
    Calls redisson(RedissonClients clients);
  }

  interface InBothPeers extends InJedis, InLettuce {}

  interface InAllPeers extends InBothPeers, InInterfaces, InSpring, InRedisson {}

  /** The same method of Rubric without {@code @Cached}, standing in for a peer. */
  interface Uncached {
    Calls uncached(Redis redis);
  }
}
