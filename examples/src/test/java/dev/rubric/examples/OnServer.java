package dev.rubric.examples;

import dev.rubric.Redis;
import dev.rubric.testing.RedisServer;
import org.junit.jupiter.api.AutoClose;

/** Gives each test a server of its own, and a client of it. */
public abstract class OnServer {
  @AutoClose protected final RedisServer server = RedisServer.start();
  @AutoClose protected final Redis redis = Redis.connect(server.uri() + "?timeout=20s");

  protected long secondsLeft(String key) {
    return (Long) server.call("TTL", key);
  }
}
