package dev.rubric.processor.replies;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/**
 * One line of {@code replies.txt}, for one command.
 *
 * @param conditions the row holds if one argument of each is given
 */
record Row(String command, List<Set<String>> conditions, Shape shape) {
  static Row parse(String command, String line) {
    int colon = line.indexOf(':');
    List<Set<String>> conditions =
        colon < 0
            ? List.of()
            : Arrays.stream(line.substring(0, colon).split(" ", -1))
                .map(condition -> Set.of(condition.split("\\|", -1)))
                .toList();
    return new Row(command, conditions, ShapeReader.read(line.substring(colon + 1)));
  }

  boolean holdsFor(Set<String> arguments) {
    return conditions.stream().noneMatch(condition -> Collections.disjoint(condition, arguments));
  }
}
