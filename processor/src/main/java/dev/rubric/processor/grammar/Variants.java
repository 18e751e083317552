package dev.rubric.processor.grammar;

import dev.rubric.processor.catalog.CommandSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * Picks the forms of a command to check: without optional clauses, with each alone and with all,
 * and in each of these every enum constant in turn. Every combination would be exponential.
 */
final class Variants {
  /** Which optional clauses a form has. */
  enum Clauses {
    NONE,
    ONE,
    ALL
  }

  /**
   * One form.
   *
   * @param varied the index of a word that sets it apart from the first form, or -1
   */
  record Variant(List<Token> tokens, Clauses clauses, int varied) {}

  private Variants() {}

  /** The forms of the words after the command's name. The first has no optional clause. */
  static List<Variant> of(List<Word> words, CommandSpec command) {
    int from = command.nameLength();
    List<Integer> clauses = new ArrayList<>();
    int index = 0;
    for (Word word : words) {
      if (word instanceof Word.Clause) {
        clauses.add(index);
      }
      index += leaves(word).size();
    }

    List<Variant> selections = new ArrayList<>();
    selections.add(new Variant(tokens(words, from, start -> false), Clauses.NONE, -1));
    for (int clause : clauses) {
      selections.add(
          new Variant(tokens(words, from, start -> start == clause), Clauses.ONE, clause));
    }
    if (!clauses.isEmpty()) {
      selections.add(new Variant(tokens(words, from, start -> true), Clauses.ALL, clauses.get(0)));
    }

    List<Variant> variants = new ArrayList<>();
    for (Variant selection : selections) {
      variants.add(selection);
      for (int place = 0; place < selection.tokens().size(); place++) {
        addConstants(selection, place, command, variants);
      }
    }
    return variants;
  }

  private static List<Token> tokens(List<Word> words, int from, IntPredicate sendsClauseAt) {
    List<Token> tokens = new ArrayList<>();
    int index = 0;
    for (Word word : words) {
      boolean sent = !(word instanceof Word.Clause) || sendsClauseAt.test(index);
      for (Word leaf : leaves(word)) {
        if (sent && index >= from) {
          tokens.add(Token.of(index, leaf));
        }
        index++;
      }
    }
    return tokens;
  }

  private static List<Word> leaves(Word word) {
    return word instanceof Word.Clause clause ? clause.words() : List.of(word);
  }

  /** Constants that are no keyword all fare alike, so one stands for them. */
  private static void addConstants(
      Variant selection, int place, CommandSpec command, List<Variant> variants) {
    Token token = selection.tokens().get(place);
    boolean triedOther = false;
    for (String constant : token.constants()) {
      boolean keyword = command.syntax().keywords().anyMatch(constant::equalsIgnoreCase);
      if ((keyword || !triedOther) && !token.reading(constant).equals(token)) {
        List<Token> tokens = new ArrayList<>(selection.tokens());
        tokens.set(place, token.reading(constant));
        variants.add(new Variant(tokens, selection.clauses(), token.index()));
      }
      triedOther |= !keyword;
    }
  }
}
