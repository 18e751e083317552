package dev.rubric.processor.grammar;

import java.util.List;

/**
 * Something wrong with a command.
 *
 * @param word the index of the word at fault; see {@link Word}
 * @param message what was found and how to fix it, without the tag
 * @param certain true for an error; false for a warning, where a server may accept the command
 */
public record Problem(Kind kind, int word, String message, boolean certain) {
  /** The kinds of problem. Users see their tags and suppress by them, so they never change. */
  public enum Kind {
    UNKNOWN_COMMAND("UnknownCommand"),
    UNKNOWN_SUBCOMMAND("UnknownSubcommand"),
    UNKNOWN_OPTION("UnknownOption"),
    MISPLACED_OPTION("MisplacedOption"),
    MISSING_OPTION("MissingOption"),
    CONFLICTING_OPTIONS("ConflictingOptions"),
    WRONG_ARITY("WrongArity"),
    BROKEN_PAIRS("BrokenPairs"),
    WRONG_COUNT("WrongCount"),
    BAD_LITERAL("BadLiteral"),
    VALUE_AS_KEYWORD("ValueAsKeyword"),
    MISPLACED_SPREAD("MisplacedSpread"),
    SHIFTING_ARGUMENT("ShiftingArgument"),
    WRONG_ARGUMENT_TYPE("WrongArgumentType"),
    MISSING_UNIT("MissingUnit"),
    WRONG_UNIT("WrongUnit"),
    NOT_ON_SERVER("NotOnServer"),
    CONNECTION_STATE("ConnectionState"),
    NOT_IDEMPOTENT("NotIdempotent"),
    NOT_CACHEABLE("NotCacheable"),
    NOT_IN_SCRIPT("NotInScript");

    private final String tag;

    Kind(String tag) {
      this.tag = tag;
    }

    /** The name that diagnostics show. */
    public String tag() {
      return tag;
    }
  }

  static boolean noneIsCertain(List<Problem> problems) {
    for (Problem problem : problems) {
      if (problem.certain) {
        return false;
      }
    }
    return true;
  }

  static Problem error(Kind kind, int word, String message) {
    return new Problem(kind, word, message, true);
  }

  /** The name that diagnostics show. */
  public String tag() {
    return kind.tag();
  }

  Problem asWarning(String preface) {
    return new Problem(kind, word, preface + message, false);
  }
}
