package dev.rubric.processor.grammar;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A word in one form of a command, where each optional clause and enum has been decided.
 *
 * @param spelling a literal's text or the enum's chosen constant; otherwise null
 * @param text the spelling in upper case
 */
record Token(int index, Word word, @Nullable String spelling, @Nullable String text) {
  static Token of(int index, Word word) {
    Token token = new Token(index, word, null, null);
    if (word instanceof Word.Literal literal) {
      return token.reading(literal.text());
    }
    return token.constants().isEmpty() ? token : token.reading(token.constants().get(0));
  }

  Token reading(String other) {
    return new Token(index, word, other, other.toUpperCase(Locale.ROOT));
  }

  List<String> constants() {
    return word instanceof Word.Hole hole ? hole.hint().constants() : List.of();
  }

  /** A spread's group, or else the word alone. */
  List<Word> members() {
    return word instanceof Word.Spread spread ? spread.group() : List.of(word);
  }

  boolean isSpread() {
    return word instanceof Word.Spread;
  }

  boolean isAny() {
    return word instanceof Word.Any;
  }

  @Override
  public String toString() {
    return constants().isEmpty() ? word.toString() : spelling + " (a constant of " + word + ")";
  }
}
