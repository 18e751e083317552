package dev.rubric;

/** The server answered with an error. A script keeps the writes that it made before the error. */
public final class ServerErrorException extends RedisException {
  private static final long serialVersionUID = 1;

  private final String serverMessage;

  /** Creates the exception, as a test double may need to. */
  public ServerErrorException(String message, String serverMessage) {
    super(message, null);
    this.serverMessage = serverMessage;
  }

  /** Returns the error's first word, such as {@code WRONGTYPE} or {@code BUSYGROUP}. */
  public String code() {
    return new Reply.Failure(serverMessage).code();
  }

  /** Returns the server's whole text. It may repeat arguments, so the message leaves it out. */
  public String serverMessage() {
    return serverMessage;
  }
}
