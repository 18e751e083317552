package dev.rubric.benchmarks.soak;

import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import redis.clients.jedis.exceptions.JedisException;

/** Milliseconds since 1970, as in the servers' stamps, but never stepping. */
final class Clock {
  static final long ORIGIN = System.currentTimeMillis();
  private static final long ORIGIN_NANOS = System.nanoTime();
  private static final long PATIENCE = 90_000;

  private Clock() {}

  static long now() {
    return ORIGIN + (System.nanoTime() - ORIGIN_NANOS) / 1_000_000;
  }

  static void pause(long millis) {
    long end = now() + millis;
    for (long left = millis; left > 0; left = end - now()) {
      LockSupport.parkNanos(left * 1_000_000);
    }
  }

  /** Polls the servers for a condition. One that is down or still loading means "not yet". */
  static void await(String goal, BooleanSupplier condition) {
    JedisException last = null;
    for (long end = now() + PATIENCE; now() < end; pause(20)) {
      try {
        if (condition.getAsBoolean()) {
          return;
        }
      } catch (JedisException e) {
        last = e;
      }
    }
    throw new IllegalStateException("Waited in vain until " + goal + ".", last);
  }
}
