package dev.rubric;

import org.jspecify.annotations.Nullable;

/**
 * A call failed. The subclass says whether the command ran. The message names the method and the
 * server, and holds no argument, value or secret.
 */
public abstract class RedisException extends RuntimeException {
  private static final long serialVersionUID = 1;

  RedisException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
