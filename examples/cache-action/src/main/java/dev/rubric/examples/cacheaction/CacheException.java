package dev.rubric.examples.cacheaction;

import org.jspecify.annotations.Nullable;

/** A failure to tell the caller of. Its message holds no value and no secret. */
final class CacheException extends RuntimeException {
  private static final long serialVersionUID = 1;

  CacheException(@Nullable String message) {
    super(message);
  }
}
