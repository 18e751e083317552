package dev.rubric.internal.dsl;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Locale;

/** Reads single words as a server would. */
final class Words {
  /** Longer than any name, keyword or number, so that a large value is never copied. */
  private static final int LONGEST = 64;

  private Words() {}

  /** Returns the word in upper case. Servers compare keywords as C strings, which a NUL ends. */
  static String keyword(byte[] word) {
    int end = 0;
    while (end < word.length && end <= LONGEST && word[end] != 0) {
      end++;
    }
    return new String(word, 0, end, ISO_8859_1).toUpperCase(Locale.ROOT);
  }

  /** Returns whether the word can name a command or a subcommand. */
  static boolean isName(byte[] word) {
    for (byte b : word) {
      if (b <= ' ') {
        return false;
      }
    }
    return word.length > 0 && word.length <= LONGEST;
  }

  /** Returns the word as a count, or -1 if it is none. */
  static int count(byte[] word) {
    try {
      return Math.max(-1, Integer.parseInt(keyword(word)));
    } catch (NumberFormatException e) {
      return -1;
    }
  }
}
