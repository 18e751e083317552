package dev.rubric.internal.dsl;

import java.util.Map;

/**
 * Where a word stands: just after a keyword, or if that is empty at an index, which counts from the
 * end if it is negative.
 */
record Position(String keyword, int index) {
  static Position parse(String text) {
    return Character.isLetter(text.charAt(0))
        ? new Position(text, 0)
        : new Position("", Integer.parseInt(text));
  }

  /** Returns the index, or -1 if the command has no such argument. */
  int in(int size, Map<String, Integer> options) {
    int at = index < 0 ? size + index : index;
    if (!keyword.isEmpty()) {
      at = options.getOrDefault(keyword, size) + 1;
    }
    return at > 0 && at < size ? at : -1;
  }
}
