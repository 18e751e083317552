package dev.rubric.support;

/** A reply does not fit a type. The runtime adds the method and the server. */
public final class Mismatch extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Takes words such as "the reply is a list, which long cannot hold", with no value in them. */
  public Mismatch(String problem) {
    super(problem, null, false, false);
  }
}
