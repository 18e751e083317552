package dev.rubric.support;

/** Turns a Java value into the bytes of an argument. */
@FunctionalInterface
public interface Encoder<T> {
  /**
   * Returns bytes that nothing will change afterwards.
   *
   * @throws IllegalArgumentException if the value cannot be sent. The message follows the
   *     parameter's name, as in "is NaN, which Redis cannot store", and never holds the value.
   */
  byte[] encode(T value);
}
