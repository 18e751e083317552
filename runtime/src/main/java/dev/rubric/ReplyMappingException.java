package dev.rubric;

import org.jspecify.annotations.Nullable;

/** The command ran, but its reply does not fit the method's result type. */
public final class ReplyMappingException extends RedisException {
  private static final long serialVersionUID = 1;

  /** Creates the exception, as a test double may need to. */
  public ReplyMappingException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
