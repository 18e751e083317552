package dev.rubric.processor.lua.syntax;

/** Text that a server would refuse to compile. */
public final class LuaSyntaxException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final int line;

  LuaSyntaxException(int line, String message) {
    super(message);
    this.line = line;
  }

  /** Returns the line, counted from 1. */
  public int line() {
    return line;
  }
}
