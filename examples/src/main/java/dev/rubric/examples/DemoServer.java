package dev.rubric.examples;

import dev.rubric.testing.RedisServer;
import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import org.jspecify.annotations.Nullable;

/** The server that the examples run on. */
public final class DemoServer implements Closeable {
  private final String uri;
  private final String description;
  private final boolean real;
  private final Closeable stop;

  private DemoServer(String uri, String description, boolean real, Closeable stop) {
    this.uri = uri;
    this.description = description;
    this.real = real;
    this.stop = stop;
  }

  /** Returns the server at this URL, or else a private real one, or else one inside this JVM. */
  public static DemoServer choose(@Nullable String redisUrl) throws IOException {
    if (redisUrl != null && !redisUrl.isBlank()) {
      // No part of the URL is shown, since a password can be anywhere in a mistyped one.
      return new DemoServer(redisUrl, "the server in REDIS_URL", true, () -> {});
    }
    return RedisServer.isInstalled() ? real() : inJvm();
  }

  private static DemoServer real() {
    RedisServer server = RedisServer.start();
    String description =
        "a private %s %s on %s".formatted(server.product(), server.version(), server.address());
    return new DemoServer(server.uri(), description, true, server::close);
  }

  /** Starts jedis-mock, which needs nothing installed. */
  @SuppressWarnings("AddressSelection") // The advised getLoopbackAddress() may be ::1.
  public static DemoServer inJvm() throws IOException {
    InetAddress loopback = InetAddress.getByName("127.0.0.1");
    var server = com.github.fppt.jedismock.RedisServer.newRedisServer(0, loopback).start();
    return new DemoServer(
        "redis://127.0.0.1:" + server.getBindPort(),
        "jedis-mock inside this JVM, as there is no REDIS_URL and no server on PATH",
        false,
        server::stop);
  }

  /** Returns the URI to connect to, which may hold a password. */
  public String uri() {
    return uri;
  }

  /** Returns words that name the server and are safe to print. */
  public String description() {
    return description;
  }

  /** Returns false for jedis-mock, which lacks some commands. */
  public boolean isReal() {
    return real;
  }

  @Override
  public void close() throws IOException {
    stop.close();
  }
}
