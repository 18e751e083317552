package dev.rubric.processor.report;

/** An error found far from its site. {@link Report#attempt} pins it. */
public final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final Tag tag;

  /** Takes a message that says what was found and what to do. */
  public Refusal(Tag tag, String message) {
    super(message, null, false, false);
    this.tag = tag;
  }

  Tag tag() {
    return tag;
  }
}
