package dev.rubric.support;

import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Helps to spread a record, in which an empty Optional is as absent as a null. */
public final class Components {
  private Components() {}

  /** Returns the value, if any. */
  @SuppressWarnings("NullableOptional") // A user's record may hold null in one.
  public static <T> @Nullable T orNull(@Nullable Optional<T> component) {
    return component == null ? null : component.orElse(null);
  }

  /** Returns the value, if any. */
  public static @Nullable Integer orNull(@Nullable OptionalInt component) {
    return component == null || component.isEmpty() ? null : component.getAsInt();
  }

  /** Returns the value, if any. */
  public static @Nullable Long orNull(@Nullable OptionalLong component) {
    return component == null || component.isEmpty() ? null : component.getAsLong();
  }

  /** Returns the value, if any. */
  public static @Nullable Double orNull(@Nullable OptionalDouble component) {
    return component == null || component.isEmpty() ? null : component.getAsDouble();
  }

  /** Returns how many fields these values make. */
  public static int countPresent(@Nullable Object... values) {
    int count = 0;
    for (Object value : values) {
      count += value == null ? 0 : 1;
    }
    return count;
  }
}
