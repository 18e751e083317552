package dev.rubric.processor.lua.syntax;

import org.jspecify.annotations.Nullable;

/** The parser's place in the text, and how deeply that place is nested. */
final class Tokens {
  /** What is left of Lua's 200 levels inside the server's call and the runtime's wrapper. */
  static final int MAX_LEVELS = 197;

  private final Lexer lexer;
  private Token current;
  private @Nullable Token ahead;
  private int previousLine = 1;
  private int levels;

  Tokens(String text) {
    lexer = new Lexer(text);
    current = lexer.next();
  }

  Token current() {
    return current;
  }

  Token ahead() {
    if (ahead == null) {
      ahead = lexer.next();
    }
    return ahead;
  }

  Token take() {
    Token taken = current;
    previousLine = lexer.line();
    current = ahead();
    ahead = null;
    return taken;
  }

  int line() {
    return current.line();
  }

  boolean startsLine() {
    return lexer.line() != previousLine;
  }

  boolean at(String symbol) {
    return current.symbol().equals(symbol);
  }

  boolean skip(String symbol) {
    boolean found = at(symbol);
    if (found) {
      take();
    }
    return found;
  }

  void expect(String symbol) {
    if (!skip(symbol)) {
      throw expected("'" + symbol + "'");
    }
  }

  void close(String symbol, Token opener) {
    if (!skip(symbol)) {
      int above = line() - opener.line();
      String where = above == 0 ? "" : " " + above + (above == 1 ? " line up" : " lines up");
      throw expected("'" + symbol + "' to close the '" + opener.text() + "'" + where);
    }
  }

  Token name() {
    if (current.type() != Token.Type.NAME) {
      throw expected("a name");
    }
    return take();
  }

  void enter() {
    if (++levels > MAX_LEVELS) {
      throw error("This is nested more deeply than Lua allows. Move parts into local variables.");
    }
  }

  void leave() {
    levels--;
  }

  LuaSyntaxException expected(String what) {
    return error("Expected " + what + " but found " + current.describe() + "." + hint());
  }

  LuaSyntaxException error(String message) {
    return new LuaSyntaxException(line(), message);
  }

  private String hint() {
    return switch (current.symbol()) {
      case "!" -> " Lua writes ~= and not.";
      case "&", "|", "~" -> " Lua 5.1 writes and, or, and bit.band and the like for bits.";
      case "/" -> " Lua 5.1 has no //: comments start with --, and math.floor rounds down.";
      case "#" -> " Comments start with --, and a shebang must be the very start of the script.";
      case "\0" -> " Save the file as UTF-8, not UTF-16.";
      default -> "";
    };
  }
}
