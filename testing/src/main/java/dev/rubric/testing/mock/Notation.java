package dev.rubric.testing.mock;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;

/** How tests and failure messages spell a command. What is written here reads back the same. */
final class Notation {
  static final String ANY = "<any>";
  static final String REST = "<any...>";
  private static final String HEX = "<hex:";

  private Notation() {}

  /** Splits a command into words, which keep their quotes. */
  static List<String> split(String command) {
    List<String> words = new ArrayList<>();
    for (int start = 0; start < command.length(); start++) {
      if (!Character.isWhitespace(command.charAt(start))) {
        int end = command.charAt(start) == '\'' ? endOfQuoted(command, start) : end(command, start);
        words.add(command.substring(start, end));
        start = end;
      }
    }
    return words;
  }

  static byte[] read(String word) {
    if (word.startsWith("'")) {
      return word.substring(1, word.length() - 1).replace("''", "'").getBytes(UTF_8);
    }
    return word.startsWith(HEX) && word.endsWith(">")
        ? HexFormat.of().parseHex(word, HEX.length(), word.length() - 1)
        : word.getBytes(UTF_8);
  }

  static String write(byte[] word) {
    String text = new String(word, UTF_8);
    if (!Arrays.equals(text.getBytes(UTF_8), word) || text.chars().anyMatch(Notation::isUnseen)) {
      return HEX + HexFormat.of().formatHex(word) + ">";
    }
    boolean bare =
        !text.isEmpty()
            && !text.startsWith("'")
            && !text.startsWith("<")
            && end(text, 0) == text.length();
    return bare ? text : quote(text);
  }

  static String quote(String text) {
    return "'" + text.replace("'", "''") + "'";
  }

  private static boolean isUnseen(int c) {
    return Character.isISOControl(c) && c != '\n' && c != '\t';
  }

  private static int end(String command, int start) {
    int end = start;
    while (end < command.length() && !Character.isWhitespace(command.charAt(end))) {
      end++;
    }
    return end;
  }

  private static int endOfQuoted(String command, int start) {
    int quote = command.indexOf('\'', start + 1);
    while (quote >= 0 && command.startsWith("''", quote)) {
      quote = command.indexOf('\'', quote + 2);
    }
    if (quote < 0 || end(command, quote) != quote + 1) {
      throw new IllegalArgumentException(
          "A quoted word must end with a quote, and any quote inside it be doubled: " + command);
    }
    return quote + 1;
  }
}
