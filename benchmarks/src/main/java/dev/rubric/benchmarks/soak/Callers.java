package dev.rubric.benchmarks.soak;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** The threads that make calls, each of one kind and with a seed of its own. */
final class Callers {
  /** How many async calls may be under way. */
  static final int WINDOW = 512;

  private final Random seeds;
  private final BooleanSupplier tooFast;
  private final Violations violations;
  private final List<Thread> threads = new ArrayList<>();
  private final List<Thread> blocking = new ArrayList<>();
  private final Semaphore room = new Semaphore(WINDOW);
  private volatile boolean stopped;

  Callers(Random seeds, BooleanSupplier tooFast, Violations violations) {
    this.seeds = seeds;
    this.tooFast = tooFast;
    this.violations = violations;
  }

  /** Starts callers that may be interrupted. */
  void addBlocking(int count, Consumer<Random> step) {
    add(count, step);
    blocking.addAll(threads.subList(threads.size() - count, threads.size()));
  }

  /** A step runs its second argument when its call has ended. */
  void addAsync(int count, BiConsumer<Random, Runnable> step) {
    add(
        count,
        random -> {
          room.acquireUninterruptibly();
          step.accept(random, room::release);
        });
  }

  void interruptOne(Random random) {
    blocking.get(random.nextInt(blocking.size())).interrupt();
  }

  /** Waits until every call has ended. */
  void stop(long patienceMillis) throws InterruptedException {
    stopped = true;
    long end = Clock.now() + patienceMillis;
    for (Thread thread : threads) {
      thread.join(Math.max(1, end - Clock.now()));
      if (thread.isAlive()) {
        violations.add(Rule.STUCK, "a caller hangs at " + List.of(thread.getStackTrace()));
      }
    }
    if (!room.tryAcquire(WINDOW, patienceMillis, TimeUnit.MILLISECONDS)) {
      violations.add(Rule.STUCK, (WINDOW - room.availablePermits()) + " futures never completed");
    }
  }

  void add(int count, Consumer<Random> step) {
    for (int i = 0; i < count; i++) {
      Random random = new Random(seeds.nextLong());
      Thread thread = new Thread(() -> repeat(step, random), "caller-" + threads.size());
      thread.setDaemon(true);
      thread.setUncaughtExceptionHandler(
          (dead, e) -> violations.add(Rule.UNEXPECTED_ERROR, "a caller died of " + e));
      threads.add(thread);
      thread.start();
    }
  }

  private void repeat(Consumer<Random> step, Random random) {
    while (!stopped) {
      step.accept(random);
      var unused = Thread.interrupted();
      while (tooFast.getAsBoolean() && !stopped) {
        Clock.pause(10);
      }
    }
  }
}
