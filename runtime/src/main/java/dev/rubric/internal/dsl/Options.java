package dev.rubric.internal.dsl;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A command's options, for the few commands whose keys, block time or refusal hang on one. They are
 * walked as the server walks them, since a search would take a group named STREAMS for a keyword.
 *
 * @param first where they start
 * @param operands how many words follow each keyword; {@link #REST} for all that are left
 */
record Options(int first, Map<String, Integer> operands) {
  static final Options NONE = new Options(Integer.MAX_VALUE, Map.of());
  static final int REST = -1;

  /** Returns where each keyword that is given stands. Of a repeated one, the last counts. */
  Map<String, Integer> find(List<byte[]> words) {
    if (first >= words.size()) {
      return Map.of();
    }
    Map<String, Integer> found = new HashMap<>();
    int at = first;
    while (at < words.size()) {
      String keyword = Words.keyword(words.get(at));
      int count = operands.getOrDefault(keyword, 0);
      found.put(keyword, at);
      at = count == REST ? words.size() : at + 1 + count;
    }
    return found;
  }
}
