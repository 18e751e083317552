package dev.rubric.testing;

import java.time.Duration;
import java.util.function.BooleanSupplier;
import redis.clients.jedis.exceptions.JedisException;

/** Waits for things that other processes and threads do. */
final class Wait {
  private static final Duration LIMIT = Duration.ofSeconds(60);

  private Wait() {}

  /** Polls a condition. A server that is down or answers with an error counts as "not yet". */
  static void until(String goal, BooleanSupplier condition) {
    long deadline = System.nanoTime() + LIMIT.toNanos();
    for (long pause = 1; ; pause = Math.min(pause + 1, 25)) {
      JedisException failure = null;
      try {
        if (condition.getAsBoolean()) {
          return;
        }
      } catch (JedisException e) {
        failure = e;
      }
      if (System.nanoTime() - deadline > 0) {
        throw new IllegalStateException(
            "Waited " + LIMIT.toSeconds() + " s in vain until " + goal + ".", failure);
      }
      try {
        Thread.sleep(pause);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new IllegalStateException("Interrupted while waiting until " + goal + ".", e);
      }
    }
  }

  /** Joins a thread that is about to end. An interrupt is kept for later, so cleanup completes. */
  static void forEnd(Thread thread) {
    boolean interrupted = false;
    while (thread.isAlive()) {
      try {
        thread.join();
      } catch (InterruptedException e) {
        interrupted = true;
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
