package dev.rubric.internal.wire;

/** A connection could not be opened. */
public final class DialException extends Exception {
  private static final long serialVersionUID = 1;

  private final transient Trouble trouble;

  DialException(Trouble why) {
    super(null, null, false, false);
    trouble = new Trouble("could not connect: " + why.what(), why.cause());
  }

  public Trouble trouble() {
    return trouble;
  }
}
