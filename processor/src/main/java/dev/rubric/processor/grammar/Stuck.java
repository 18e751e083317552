package dev.rubric.processor.grammar;

import dev.rubric.processor.catalog.Syntax;

/** Ends a parse at the trail's next token. */
final class Stuck extends Exception {
  private static final long serialVersionUID = 1L;

  enum Reason {
    /** The token, or the end, is not what the grammar wants. */
    UNEXPECTED,
    /** The grammar has ended, but the words have not. */
    LEFT_OVER,
    /** A required option is not among those given. */
    MISSING_OPTION,
    /** The words end inside a repeated group, or a spread does not line up with one. */
    BROKEN_GROUP,
    /** The keys and the ids that go with them differ in number. */
    UNEVEN_HALVES,
    /** A count does not say how many words follow. */
    WRONG_COUNT
  }

  final Reason reason;
  final transient Syntax wanted;

  Stuck(Reason reason, Syntax wanted) {
    super(null, null, false, false);
    this.reason = reason;
    this.wanted = wanted;
  }
}
