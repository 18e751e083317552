package dev.rubric;

import org.jspecify.annotations.Nullable;

/** The command was sent and no reply came: it may have run, or may yet run. */
public final class OutcomeUnknownException extends RedisException {
  private static final long serialVersionUID = 1;

  /** Creates the exception, as a test double may need to. */
  public OutcomeUnknownException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
