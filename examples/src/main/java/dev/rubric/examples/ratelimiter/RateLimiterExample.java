package dev.rubric.examples.ratelimiter;

import dev.rubric.Redis;
import dev.rubric.RedisBuilder;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.time.Duration;

/** A caller passes its limit, and then the server hangs. */
public final class RateLimiterExample {
  private static final String CALLER = "red";
  private static final Duration MINUTE = Duration.ofMinutes(1);

  private RateLimiterExample() {}

  public static void run(Redis redis, String prefix, PrintStream out) {
    Windows windows = new WindowsImpl(redis, prefix);
    RateLimiter limiter = new RateLimiter(windows, 3, MINUTE);
    out.println("The limit is 3 requests a minute.");
    try {
      for (int request = 1; request <= 5; request++) {
        out.println("request " + request + ": " + limiter.check(CALLER));
      }
    } finally {
      windows.clear(CALLER);
    }
    outage(prefix, out);
  }

  private static void outage(String prefix, PrintStream out) {
    RedisBuilder impatient = Redis.builder().lazy(true).timeout(Duration.ofMillis(100));
    try (ServerSocket silent = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());
        Redis redis = impatient.server("localhost:" + silent.getLocalPort()).connect()) {
      RateLimiter limiter = new RateLimiter(new WindowsImpl(redis, prefix), 3, MINUTE);
      out.println("on a server that never answers: " + limiter.check(CALLER));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
