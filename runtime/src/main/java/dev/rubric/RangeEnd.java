package dev.rubric;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One end of a range of scores, of members in lexicographic order, or of stream ids. The command
 * decides how it is spelt, and which end it is.
 *
 * @param value where the range ends, or null if it does not
 * @param included whether the value itself is in the range
 */
public record RangeEnd<T>(@Nullable T value, boolean included) {
  /** Returns an end whose value is in the range. */
  public static <T> RangeEnd<T> inclusive(T value) {
    return new RangeEnd<>(Objects.requireNonNull(value, "value"), true);
  }

  /** Returns an end whose value is just outside the range. */
  public static <T> RangeEnd<T> exclusive(T value) {
    return new RangeEnd<>(Objects.requireNonNull(value, "value"), false);
  }

  /** Returns an end that leaves nothing out. */
  public static <T> RangeEnd<T> unbounded() {
    return new RangeEnd<>(null, true);
  }
}
