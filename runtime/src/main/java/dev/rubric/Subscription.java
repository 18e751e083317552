package dev.rubric;

/**
 * A listener's hold on some channels or patterns. It outlives lost connections, and lasts until it
 * or its {@link Redis} is closed. Thread-safe.
 */
public interface Subscription extends AutoCloseable {
  /**
   * Ends the subscription and discards its backlog. It never blocks, so the listener may call it,
   * and a call of the listener that is already under way may end after it. Closing twice is
   * harmless.
   */
  @Override
  void close();
}
