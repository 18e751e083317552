package dev.rubric.processor.catalog;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;

/** A server's version, of one to three numbers. */
public record Version(List<Integer> numbers) {
  static final String FORM = "\\d{1,4}(?:\\.\\d{1,4}){0,2}";

  static Version parse(String text) {
    if (!text.matches(FORM)) {
      throw new IllegalArgumentException("\"" + text + "\" is no version");
    }
    return new Version(Arrays.stream(text.split("\\.", -1)).map(Integer::valueOf).toList());
  }

  /** Whether this has what came in {@code since}. 8 means 8.0, and 8.0 its latest patch. */
  boolean includes(Version since) {
    for (int i = 0; i < Math.max(2, numbers.size()); i++) {
      if (number(i) != since.number(i)) {
        return number(i) > since.number(i);
      }
    }
    return true;
  }

  private int number(int index) {
    return index < numbers.size() ? numbers.get(index) : 0;
  }

  @Override
  public String toString() {
    return numbers.stream().map(String::valueOf).collect(joining("."));
  }
}
