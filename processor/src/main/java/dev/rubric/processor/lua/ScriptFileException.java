package dev.rubric.processor.lua;

/** A script file that cannot be used. The message is for the user and says what to do. */
public final class ScriptFileException extends Exception {
  private static final long serialVersionUID = 1;

  private final String tag;

  ScriptFileException(String tag, String message) {
    super(message);
    this.tag = tag;
  }

  /** Returns the stable tag of the diagnostic. */
  public String tag() {
    return tag;
  }
}
