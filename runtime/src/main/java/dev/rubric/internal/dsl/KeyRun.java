package dev.rubric.internal.dsl;

import java.util.BitSet;
import java.util.List;
import java.util.Map;

/**
 * Some of a command's keys, in the terms of the servers' key specifications.
 *
 * @param counted whether the word at {@code start} is the number of keys that follow it
 * @param last counted from the first key, or if negative from the end
 * @param share 2 if the keys are only the first half of the words up to the end
 */
record KeyRun(Position start, boolean counted, int last, int step, int share) {
  /** Marks what it can. A malformed command is the server's to refuse. */
  void mark(List<byte[]> words, Map<String, Integer> options, BitSet keys) {
    int size = words.size();
    int first = start.in(size, options);
    if (first < 0) {
      return;
    }
    long end;
    if (counted) {
      end = first + (long) Words.count(words.get(first)) * step;
      first++;
    } else if (last >= 0) {
      end = (long) first + last;
    } else {
      end = (long) first + (size - first) / share + last;
    }
    if (last < 0 && !start.keyword().isEmpty()) {
      // MIGRATE's KEYS stands in for its one key, which is then left empty.
      keys.clear();
    }
    for (int i = first; i <= end && i < size; i += step) {
      keys.set(i);
    }
  }
}
