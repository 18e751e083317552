package dev.rubric.internal.cache;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A method and its arguments. The methods are written out, as each hit runs them. */
public record Key(Object method, @Nullable Object arguments) {
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Key key
        && (method == key.method || method.equals(key.method))
        && Objects.equals(arguments, key.arguments);
  }

  @Override
  public int hashCode() {
    return 31 * method.hashCode() + Objects.hashCode(arguments);
  }
}
