package dev.rubric.processor.lua.syntax;

/**
 * A word of Lua.
 *
 * @param text as written, except that a string has lost its quotes and escapes
 */
record Token(Type type, String text, int line) {
  enum Type {
    NAME,
    NUMBER,
    STRING,
    /** A keyword, an operator or a stray character. */
    SYMBOL,
    END
  }

  /** Returns the keyword or operator, or the empty string for any other token. */
  String symbol() {
    return type == Type.SYMBOL ? text : "";
  }

  String describe() {
    if (type == Type.END) {
      return "the end of the script";
    }
    if (type == Type.STRING) {
      return "a string";
    }
    int first = text.codePointAt(0);
    return first > ' ' && first <= '~' ? "'" + text + "'" : "the character U+%04X".formatted(first);
  }
}
