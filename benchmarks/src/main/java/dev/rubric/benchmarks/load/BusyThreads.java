package dev.rubric.benchmarks.load;

import java.util.List;
import java.util.stream.Stream;

/** Threads that compute without pause, as an application's other work would. */
final class BusyThreads implements AutoCloseable {
  private final List<Thread> threads;
  private volatile boolean stopped;

  BusyThreads(int count) {
    threads = Stream.generate(() -> new Thread(this::compute, "busy")).limit(count).toList();
    threads.forEach(Thread::start);
  }

  private void compute() {
    // The generator never reaches zero, but the compiler cannot know that and skip it.
    for (long x = 1; x != 0 && !stopped; x ^= x << 17) {
      x ^= x << 13;
      x ^= x >>> 7;
    }
  }

  List<Thread> threads() {
    return threads;
  }

  @Override
  public void close() {
    stopped = true;
  }
}
