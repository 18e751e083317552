package dev.rubric.benchmarks.load;

import static java.util.Objects.requireNonNull;

import dev.rubric.benchmarks.clients.Calls;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Keeps one call in flight on each lane until it is stopped or a call fails. */
final class Traffic {
  private final Calls calls;
  private final List<Lane> lanes;
  private volatile @Nullable Throwable failure;
  private final Semaphore endedLanes = new Semaphore(0);
  private volatile boolean stopped;

  Traffic(Calls calls, List<Lane> lanes) {
    this.calls = calls;
    this.lanes = lanes;
  }

  void start(Style style) {
    switch (style) {
      case THREADS -> lanes.forEach(lane -> startThread(guarded(1, () -> block(lane))));
      case VIRTUAL_THREADS -> lanes.forEach(lane -> startVirtual(guarded(1, () -> block(lane))));
      case FUTURES -> startThread(guarded(lanes.size(), this::slide));
      case CALLBACKS -> lanes.forEach(this::chain);
    }
  }

  /** Lets the calls run for this long, and throws as soon as one has failed. */
  void runFor(Duration duration) throws InterruptedException {
    if (endedLanes.tryAcquire(duration.toNanos(), TimeUnit.NANOSECONDS)) {
      endedLanes.release();
      stop();
    }
  }

  /** Waits for the calls in flight, and throws if any call has failed. */
  void stop() throws InterruptedException {
    stopped = true;
    endedLanes.acquire(lanes.size());
    if (failure != null) {
      throw new IllegalStateException("A call failed.", failure);
    }
  }

  private void block(Lane lane) {
    while (!stopped) {
      lane.end(calls.call(lane.begin()));
    }
  }

  private CompletableFuture<?> callAsync(Lane lane) {
    return (CompletableFuture<?>) requireNonNull(calls.call(lane.begin()));
  }

  private void slide() {
    CompletableFuture<?>[] window =
        lanes.stream().map(this::callAsync).toArray(CompletableFuture<?>[]::new);
    while (!stopped) {
      for (int i = 0; i < window.length; i++) {
        Lane lane = lanes.get(i);
        lane.end(window[i].join());
        window[i] = callAsync(lane);
      }
    }
    CompletableFuture.allOf(window).join();
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The callback handles every outcome.
  private void chain(Lane lane) {
    try {
      CompletableFuture<?> call = callAsync(lane);
      // A callback on a finished future runs at once, and a run of those would overflow the stack.
      while (call.isDone() && !stopped) {
        lane.end(call.join());
        call = callAsync(lane);
      }
      call.whenComplete((result, error) -> proceed(lane, result, error));
    } catch (RuntimeException e) {
      end(1, e);
    }
  }

  private void proceed(Lane lane, @Nullable Object result, @Nullable Throwable error) {
    if (stopped || error != null) {
      end(1, error);
      return;
    }
    try {
      lane.end(result);
      chain(lane);
    } catch (RuntimeException e) {
      end(1, e);
    }
  }

  private Runnable guarded(int laneCount, Runnable work) {
    return () -> {
      try {
        work.run();
        end(laneCount, null);
      } catch (RuntimeException | Error e) {
        end(laneCount, e);
      }
    };
  }

  private void end(int laneCount, @Nullable Throwable error) {
    if (error != null) {
      failure = error;
    }
    endedLanes.release(laneCount);
  }

  private static void startThread(Runnable task) {
    Thread thread = new Thread(task, "caller");
    thread.setDaemon(true);
    thread.start();
  }

  /** By reflection, since this compiles for Java 17. */
  private static void startVirtual(Runnable task) {
    try {
      Thread.class.getMethod("startVirtualThread", Runnable.class).invoke(null, task);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("This JVM has no virtual threads.", e);
    }
  }
}
