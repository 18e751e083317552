package dev.rubric.support;

import dev.rubric.Reply;
import org.jspecify.annotations.Nullable;

/** Turns a reply into a Java value. */
@FunctionalInterface
public interface Decoder<T extends @Nullable Object> {
  /**
   * Returns the value that the reply stands for.
   *
   * @throws Mismatch if the reply does not fit the type
   */
  T decode(Reply reply);
}
