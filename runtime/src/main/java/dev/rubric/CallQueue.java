package dev.rubric;

/**
 * Collects calls, from any repositories of one {@link Redis}, to be sent together. Each generated
 * class has a method {@code in(queue)} that returns its queued view. Not thread-safe.
 *
 * <p>Only Rubric implements this interface.
 */
public interface CallQueue {
  /** Returns how many calls have been queued. */
  int size();
}
