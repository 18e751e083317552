package dev.rubric;

/** A watched key changed during every attempt at a transaction. None of its queued calls ran. */
public final class ConflictException extends RedisException {
  private static final long serialVersionUID = 1;

  /** Creates the exception, as a test double may need to. */
  public ConflictException(String message) {
    super(message, null);
  }
}
