package dev.rubric.internal.cache;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A method and its arguments. It keeps its hash, so that eviction need not touch the arguments. */
public final class Key {
  private final Object method;
  private final @Nullable Object arguments;
  private final int hash;

  public Key(Object method, @Nullable Object arguments) {
    this.method = method;
    this.arguments = arguments;
    hash = 31 * method.hashCode() + Objects.hashCode(arguments);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Key key
        && Objects.equals(method, key.method)
        && Objects.equals(arguments, key.arguments);
  }

  @Override
  public int hashCode() {
    return hash;
  }
}
