package dev.rubric.processor.grammar;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * One word of a command, as far as it is known at compile time. {@code toString} spells it as a
 * template would.
 *
 * <p>A word's <i>index</i> is its place in {@link #flatten}: the command's name is 0, a spread
 * takes one place, and an optional clause takes one for each word in it.
 */
public sealed interface Word {
  /** The words in reading order, with those of each optional clause in its place. */
  static List<Word> flatten(List<? extends Word> words) {
    List<Word> flat = new ArrayList<>(words.size());
    for (Word word : words) {
      if (word instanceof Clause clause) {
        flat.addAll(clause.words());
      } else {
        flat.add(word);
      }
    }
    return Collections.unmodifiableList(flat);
  }

  /** Text that is known. */
  record Literal(String text) implements Word {
    @Override
    public String toString() {
      return text.isEmpty() || text.contains(" ") ? "'" + text + "'" : text;
    }
  }

  /** One whole word that is known only at run time. The name is for messages, without brackets. */
  record Hole(String name, Hint hint) implements Word {
    @Override
    public String toString() {
      return "<" + name + ">";
    }
  }

  /** One word made of literals and holes, such as {@code user:<id>}. */
  record Mixed(List<Word> parts) implements Word {
    @Override
    public String toString() {
      return parts.stream().map(Word::toString).collect(joining());
    }
  }

  /**
   * Any number of groups of words.
   *
   * @param name what a {@link Count} calls it
   * @param group holes or mixed words: one for a list, two for a map, a record or scored members
   */
  record Spread(String name, List<Word> group) implements Word {
    /** Refuses an empty group. */
    public Spread {
      if (group.isEmpty()) {
        throw new IllegalArgumentException("A spread needs a word to repeat");
      }
    }

    @Override
    public String toString() {
      return "<" + name + "...>";
    }
  }

  /** The number of groups in the spread of this name. */
  record Count(String name) implements Word {
    @Override
    public String toString() {
      return "<#" + name + ">";
    }
  }

  /** Words that are sent or left out together. A flag that sends nothing is not among them. */
  record Clause(List<Word> words) implements Word {
    /** Refuses a clause inside a clause. */
    public Clause {
      if (words.stream().anyMatch(Clause.class::isInstance)) {
        throw new IllegalArgumentException("Optional clauses do not nest");
      }
    }

    @Override
    public String toString() {
      return words.stream().map(Word::toString).collect(joining(" ", "[ ", " ]"));
    }
  }

  /** Any words at all, as from Lua's {@code unpack}. Nothing from here on is checked. */
  record Any() implements Word {
    @Override
    public String toString() {
      return "...";
    }
  }
}
