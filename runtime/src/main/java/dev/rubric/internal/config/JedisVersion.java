package dev.rubric.internal.config;

import redis.clients.jedis.DefaultJedisClientConfig;

/**
 * The user's build chooses the version of Jedis, often through a BOM. With too old a one, every
 * handshake would fail as if the server were down, and a lazy client would start all the same.
 */
final class JedisVersion {
  private JedisVersion() {}

  /** Tries a method that came with Jedis 8, since repackaging can drop a jar's version. */
  static void require() {
    try {
      DefaultJedisClientConfig.builder().autoNegotiateProtocol(true);
    } catch (NoSuchMethodError e) {
      throw new IllegalStateException(
          "Rubric needs Jedis 8, but the build has chosen an older one, as Spring Boot before 4.2 does. Set the property jedis.version to 8.0.2, or declare redis.clients:jedis:8.0.2 yourself.",
          e);
    }
  }
}
