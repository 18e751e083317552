package dev.rubric;

import org.jspecify.annotations.Nullable;

/** The command certainly did not run, and never will. It is safe to make the call again. */
public final class UnavailableException extends RedisException {
  private static final long serialVersionUID = 1;

  /** Creates the exception, as a test double may need to. */
  public UnavailableException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
