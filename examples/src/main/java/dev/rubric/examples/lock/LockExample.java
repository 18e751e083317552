package dev.rubric.examples.lock;

import dev.rubric.Redis;
import java.io.PrintStream;
import java.time.Duration;
import java.util.UUID;

/** Two workers compete for one lock. */
public final class LockExample {
  private static final String LOCK = "report";
  private static final Duration LEASE = Duration.ofSeconds(30);

  private LockExample() {}

  public static void run(Redis redis, String prefix, PrintStream out) {
    Locks locks = new LocksImpl(redis, prefix);
    String a = UUID.randomUUID().toString();
    String b = UUID.randomUUID().toString();
    out.println("worker A acquires: " + locks.acquire(LOCK, a, LEASE));
    out.println("worker B acquires: " + locks.acquire(LOCK, b, LEASE));
    out.println("worker B extends:  " + locks.extend(LOCK, b, LEASE));
    out.println("worker B releases: " + locks.release(LOCK, b));
    out.println("worker A extends:  " + locks.extend(LOCK, a, LEASE));
    out.println("worker A releases: " + locks.release(LOCK, a));
    out.println("worker B acquires: " + locks.acquire(LOCK, b, LEASE));
    out.println("worker B releases: " + locks.release(LOCK, b));
  }
}
