package dev.rubric.benchmarks.clients;

/** A connected client, ready for one feature. */
public record Client(Calls calls, Runnable shutdown) implements AutoCloseable {
  @Override
  public void close() {
    shutdown.run();
  }
}
