package dev.rubric.integration;

import dev.rubric.testing.RedisServer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;

/** One server for a class of tests, each of which finds it empty and with its statistics reset. */
@Timeout(120)
public abstract class ServerTest {
  protected static RedisServer server;

  @BeforeAll
  static void startServer() {
    server = RedisServer.start();
  }

  @AfterAll
  static void stopServer() {
    server.close();
  }

  @BeforeEach
  void resetServer() {
    server.call("FLUSHALL");
    server.call("CONFIG", "RESETSTAT");
  }
}
