package dev.rubric.processor.read;

import dev.rubric.processor.catalog.Role;
import java.util.Set;

/**
 * What the server makes of a word.
 *
 * @param reserved the keywords that it would obey if a value spelt one here
 */
record Position(Role role, Set<String> reserved) {
  static final Position KEY = new Position(Role.KEY, Set.of());
  static final Position UNKNOWN = new Position(Role.UNKNOWN, Set.of());

  /** Gives the position of each word. Indexes are those of {@link Word#flatten}. */
  interface Lookup {
    /** Takes also the word's place in the group of a spread, which is zero for any other word. */
    Position at(int index, int member);
  }
}
