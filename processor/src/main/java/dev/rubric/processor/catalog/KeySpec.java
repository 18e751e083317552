package dev.rubric.processor.catalog;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Keys at fixed positions, which is how a command without a sound grammar gives them.
 *
 * @param first the first key's position; the command's name is at 0
 * @param last counted from {@code first}, or if negative from the end
 */
public record KeySpec(int first, int last, int step) {
  private static final Pattern FIXED =
      Pattern.compile("index=(\\d{1,6}) range=(-?\\d{1,6}),(\\d{1,6}),[01]( .*)?");

  /** Empty for keys that are found by a keyword or a count, which is the grammar's job. */
  static Optional<KeySpec> parse(String text) {
    Matcher parts = FIXED.matcher(text);
    if (!parts.matches()) {
      return Optional.empty();
    }
    List<Integer> numbers =
        List.of(1, 2, 3).stream().map(parts::group).map(Integer::valueOf).toList();
    return Optional.of(new KeySpec(numbers.get(0), numbers.get(1), Math.max(1, numbers.get(2))));
  }

  /** Whether there is a key at this position of a command of {@code size} words. */
  public boolean covers(int position, int size) {
    int end = last < 0 ? size + last : first + last;
    return position >= first && position <= end && (position - first) % step == 0;
  }
}
