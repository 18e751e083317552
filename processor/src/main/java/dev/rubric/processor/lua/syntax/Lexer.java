package dev.rubric.processor.lua.syntax;

import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;

/** Splits text with LF line ends into tokens. */
final class Lexer {
  private static final Set<String> KEYWORDS =
      Set.of(
          ("and break do else elseif end false for function if in local nil not or repeat return"
                  + " then true until while")
              .split(" "));
  private static final List<String> OPERATORS = List.of("...", "..", "==", "~=", "<=", ">=");
  private static final Pattern NUMBER =
      Pattern.compile("(?i)(\\d++\\.?+\\d*+|\\.\\d++)(e[+-]?\\d++)?|0x\\p{XDigit}++(p\\d++)?");
  private static final int END = -1;

  private final String text;
  private int at;
  private int line = 1;

  Lexer(String text) {
    this.text = text;
  }

  /** Returns the line on which the last token ended. */
  int line() {
    return line;
  }

  Token next() {
    skipSpaceAndComments();
    int c = peek(0);
    int start = at;
    int startLine = line;
    if (c == END) {
      return new Token(Token.Type.END, "", line);
    }
    if (isDigit(c) || (c == '.' && isDigit(peek(1)))) {
      return number();
    }
    if (isWordPart(c)) {
      skipWhile(Lexer::isWordPart);
      String word = text.substring(start, at);
      return new Token(KEYWORDS.contains(word) ? Token.Type.SYMBOL : Token.Type.NAME, word, line);
    }
    if (c == '"' || c == '\'') {
      return new Token(Token.Type.STRING, quoted(), startLine);
    }
    if (longBracketLevel() >= 0) {
      return new Token(Token.Type.STRING, longBracket("string"), startLine);
    }
    String symbol = Character.toString(text.codePointAt(at));
    for (String operator : OPERATORS) {
      if (text.startsWith(operator, at)) {
        symbol = operator;
        break;
      }
    }
    at += symbol.length();
    return new Token(Token.Type.SYMBOL, symbol, line);
  }

  private void skipSpaceAndComments() {
    while (true) {
      skipWhile(c -> c == ' ' || (c >= '\t' && c <= '\r'));
      if (!text.startsWith("--", at)) {
        return;
      }
      at += 2;
      if (longBracketLevel() >= 0) {
        longBracket("comment");
      } else {
        skipWhile(c -> c != '\n');
      }
    }
  }

  /** Lua takes all that could belong to a number and only then asks whether it is one. */
  private Token number() {
    int start = at;
    skipWhile(c -> isDigit(c) || c == '.');
    if (peek(0) == 'e' || peek(0) == 'E') {
      at += peek(1) == '+' || peek(1) == '-' ? 2 : 1;
    }
    skipWhile(Lexer::isWordPart);
    String number = text.substring(start, at);
    if (!NUMBER.matcher(number).matches()) {
      throw new LuaSyntaxException(
          line, "'" + number + "' is not a number. Put a space between a number and what follows.");
    }
    return new Token(Token.Type.NUMBER, number, line);
  }

  private String quoted() {
    int quote = take();
    StringBuilder value = new StringBuilder();
    while (peek(0) != quote) {
      if (peek(0) == END || peek(0) == '\n') {
        throw new LuaSyntaxException(
            line, "A string is not closed on its line. Add the closing " + (char) quote + ".");
      }
      int c = take();
      value.append((char) (c == '\\' && peek(0) != END ? escape() : c));
    }
    take();
    return value.toString();
  }

  /** In Lua 5.1 an escape that has no meaning stands for its second character. */
  private int escape() {
    if (!isDigit(peek(0))) {
      int c = take();
      int known = "abfnrtv".indexOf(c);
      return known < 0 ? c : "\007\b\f\n\r\t\013".charAt(known);
    }
    int value = 0;
    for (int digits = 0; digits < 3 && isDigit(peek(0)); digits++) {
      value = value * 10 + take() - '0';
    }
    if (value > 255) {
      throw new LuaSyntaxException(
          line, "The escape \\" + value + " is not a byte. Use a decimal number up to 255.");
    }
    return value;
  }

  /** Returns the number of equals signs if a long bracket opens here, else -1. */
  private int longBracketLevel() {
    if (peek(0) != '[') {
      return -1;
    }
    int level = 0;
    while (peek(level + 1) == '=') {
      level++;
    }
    return peek(level + 1) == '[' ? level : -1;
  }

  private String longBracket(String what) {
    String close = "]" + "=".repeat(longBracketLevel()) + "]";
    int start = at + close.length();
    int end = text.indexOf(close, start);
    if (end < 0) {
      throw new LuaSyntaxException(line, "A long " + what + " is never closed. Add " + close + ".");
    }
    skipWhile(c -> at < end + close.length());
    return text.substring(text.charAt(start) == '\n' ? start + 1 : start, end);
  }

  private void skipWhile(IntPredicate test) {
    while (peek(0) != END && test.test(peek(0))) {
      take();
    }
  }

  private int peek(int ahead) {
    return at + ahead < text.length() ? text.charAt(at + ahead) : END;
  }

  private int take() {
    char c = text.charAt(at++);
    if (c == '\n') {
      line++;
    }
    return c;
  }

  private static boolean isDigit(int c) {
    return c >= '0' && c <= '9';
  }

  private static boolean isWordPart(int c) {
    return isDigit(c) || c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
  }
}
