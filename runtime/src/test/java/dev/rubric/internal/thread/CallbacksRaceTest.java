package dev.rubric.internal.thread;

import static dev.rubric.internal.Races.require;

import dev.rubric.internal.Races;
import java.util.concurrent.atomic.AtomicInteger;
import org.jetbrains.lincheck.datastructures.Validate;
import org.junit.jupiter.api.Test;

public class CallbacksRaceTest {
  /** Closed, so that each runner runs on the thread that starts it, and no watchdog helps out. */
  private static final Threads THREADS = new Threads();

  @Test
  void aTaskThatArrivesAsTheRunnerLeavesIsRun() {
    THREADS.close(0);
    Races.modelCheck(TwoArrivals.class, 100, "submit", "submit");
  }

  public static class TwoArrivals {
    private final Callbacks callbacks = new Callbacks(THREADS, new Watchdog(THREADS));
    private final AtomicInteger runs = new AtomicInteger();

    /** The first task sets the watch, which is not what races. */
    public TwoArrivals() {
      submit();
    }

    public final void submit() {
      callbacks.execute(runs::incrementAndGet);
    }

    @Validate
    public void check() {
      require(runs.get() == 3, "each task runs once");
    }
  }
}
