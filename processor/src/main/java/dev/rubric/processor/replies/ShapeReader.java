package dev.rubric.processor.replies;

import dev.rubric.processor.replies.Shape.Absence;
import dev.rubric.processor.replies.Shape.Layout;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Reads the notation that the header of {@code replies.txt} explains. */
final class ShapeReader {
  private static final Pattern WORD = Pattern.compile("\\??[a-z-]+|\\S");

  private final Deque<String> words = new ArrayDeque<>();

  private ShapeReader(String text) {
    WORD.matcher(text).results().map(MatchResult::group).forEach(words::add);
  }

  static Shape read(String text) {
    ShapeReader reader = new ShapeReader(text + "$");
    return reader.before("$", reader.shape());
  }

  private Shape shape() {
    String name = words.remove();
    Shape shape = take("(") ? before(")", compound(name)) : simple(name);
    if (take("?")) {
      return new Shape.Maybe(shape, Absence.NIL);
    } else if (take("?success")) {
      return new Shape.Maybe(shape, Absence.NIL_MEANS_SUCCESS);
    }
    return take("?empty") ? new Shape.Maybe(shape, Absence.EMPTY) : shape;
  }

  private static Shape simple(String name) {
    return switch (name) {
      case "entry" -> new Shape.StreamEntry(false);
      case "entry-or-deleted" -> new Shape.StreamEntry(true);
      default -> Shape.Scalar.valueOf(constant(name));
    };
  }

  private Shape compound(String name) {
    return switch (name) {
      case "list" -> new Shape.ListOf(shape());
      case "set" -> new Shape.SetOf(shape());
      case "scored" -> new Shape.Scored(layout());
      case "map" ->
          new Shape.MapOf(before(",", shape()), shape(), take(",") ? layout() : Layout.FLAT_OR_MAP);
      case "tuple" -> tuple();
      default -> throw new IllegalArgumentException("Unknown shape " + name);
    };
  }

  private Shape tuple() {
    List<Shape> elements = shapes();
    int required = elements.size();
    if (take(";")) {
      elements.addAll(shapes());
    }
    return new Shape.Tuple(List.copyOf(elements), required);
  }

  private List<Shape> shapes() {
    List<Shape> shapes = new ArrayList<>();
    do {
      shapes.add(shape());
    } while (take(","));
    return shapes;
  }

  private Layout layout() {
    return Layout.valueOf(constant(words.remove()));
  }

  private Shape before(String word, Shape shape) {
    if (!take(word)) {
      throw new IllegalArgumentException("Expected " + word + " before " + words);
    }
    return shape;
  }

  private boolean take(String word) {
    return word.equals(words.peek()) && words.remove(word);
  }

  private static String constant(String name) {
    return name.toUpperCase(Locale.ROOT).replace('-', '_');
  }
}
