package dev.rubric.benchmarks.drills;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A thread that writes without pause, and keeps a history. */
final class Caller {
  /** How many async writes one thread has under way. */
  private static final int WINDOW = 8;

  private static final int PATIENCE_SECONDS = 10;

  /** A way to make a write. A blocking one returns a future that is complete. */
  interface Method {
    CompletableFuture<Long> call(String tag, long id);
  }

  private final List<Write> history = new ArrayList<>();
  private final Semaphore room = new Semaphore(WINDOW);
  private final Thread thread;
  private volatile boolean stopped;

  Caller(int number, Method method, List<String> tags) {
    thread = new Thread(() -> run(number, method, tags), "caller-" + number);
    thread.setDaemon(true);
  }

  void start() {
    thread.start();
  }

  void stop() {
    stopped = true;
  }

  /** Waits for the last write to end, and returns all in the order made. */
  List<Write> history() throws InterruptedException {
    thread.join(TimeUnit.SECONDS.toMillis(PATIENCE_SECONDS));
    if (thread.isAlive() || !room.tryAcquire(WINDOW, PATIENCE_SECONDS, TimeUnit.SECONDS)) {
      throw new IllegalStateException("A call of " + thread.getName() + " never ended.");
    }
    return history;
  }

  private void run(int number, Method method, List<String> tags) {
    Random seeded = new Random(number);
    while (!stopped) {
      room.acquireUninterruptibly();
      long id = (long) history.size() * Callers.COUNT + number;
      Write write = new Write(id, tags.get(seeded.nextInt(tags.size())));
      history.add(write);
      try {
        var unused = method.call(write.tag, id).whenComplete((runs, error) -> end(write, error));
      } catch (RuntimeException e) {
        end(write, e);
      }
    }
  }

  private void end(Write write, @Nullable Throwable failure) {
    write.ended(failure);
    room.release();
  }
}
