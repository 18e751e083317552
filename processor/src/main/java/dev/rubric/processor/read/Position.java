package dev.rubric.processor.read;

import dev.rubric.processor.catalog.Role;
import java.util.Set;

/**
 * What the server makes of a word.
 *
 * @param reserved the keywords that it would obey if a value spelt one here
 * @param end which end of a range the word is
 */
record Position(Role role, Set<String> reserved, Ranges.End end) {
  static final Position KEY = new Position(Role.KEY, Set.of(), Ranges.End.NONE);
  static final Position UNKNOWN = new Position(Role.UNKNOWN, Set.of(), Ranges.End.NONE);

  /** Gives the position of each word. Indexes are those of {@link Word#flatten}. */
  interface Lookup {
    /** Takes also the word's place in the group of a spread, which is zero for any other word. */
    Position at(int index, int member);
  }
}
