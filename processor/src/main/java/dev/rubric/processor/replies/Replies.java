package dev.rubric.processor.replies;

import dev.rubric.processor.catalog.Block;
import dev.rubric.processor.grammar.Match;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Looks up the shape of a command's reply. Servers do not publish these, so the table is ours. */
public final class Replies {
  private static final Map<String, List<String>> LINES = load();
  private static final Map<String, List<Row>> ROWS = new ConcurrentHashMap<>();

  private Replies() {}

  /** What a valid command replies. A clause that only adds nil to the replies is no variation. */
  public static Expected of(Match match) {
    List<Row> rows = rows(match.name());
    if (rows.isEmpty() || !match.isValid()) {
      return new Expected.Unknown();
    } else if (rows.size() == 1) {
      return new Expected.Known(rows.get(0).shape());
    } else if (match.forms().stream().anyMatch(Match.Form::open)) {
      return new Expected.Unknown();
    }
    Shape all = rowFor(rows, match.forms().get(0)).shape();
    for (Match.Form form : match.forms().subList(1, match.forms().size())) {
      Shape shape = rowFor(rows, form).shape();
      Optional<Shape> both = widen(all, shape);
      if (both.isEmpty()) {
        return new Expected.Varies(form.varied(), all, shape);
      }
      all = both.get();
    }
    return new Expected.Known(all);
  }

  static List<Row> rows(String command) {
    return ROWS.computeIfAbsent(
        command,
        name ->
            LINES.getOrDefault(name, List.of()).stream()
                .map(line -> Row.parse(name, line))
                .toList());
  }

  static Row rowFor(List<Row> rows, Match.Form form) {
    return rows.stream().filter(row -> row.holdsFor(form.arguments())).findFirst().orElseThrow();
  }

  /** The shape that covers both, if they differ only in where nil may come. */
  private static Optional<Shape> widen(Shape a, Shape b) {
    if (a.equals(b)) {
      return Optional.of(a);
    } else if (a instanceof Shape.Maybe one && b instanceof Shape.Maybe other) {
      Shape.Absence absence = one.absence() == Shape.Absence.NIL ? other.absence() : one.absence();
      return widen(one.value(), other.value()).map(value -> new Shape.Maybe(value, absence));
    } else if (a instanceof Shape.Maybe maybe) {
      return widen(maybe.value(), b).map(value -> new Shape.Maybe(value, maybe.absence()));
    } else if (b instanceof Shape.Maybe) {
      return widen(b, a);
    } else if (a instanceof Shape.ListOf one && b instanceof Shape.ListOf other) {
      return widen(one.element(), other.element()).map(Shape.ListOf::new);
    }
    return Optional.empty();
  }

  private static Map<String, List<String>> load() {
    Map<String, List<String>> lines = new HashMap<>();
    for (Block block : Block.ofResource(Replies.class, "replies.txt")) {
      for (String name : block.names()) {
        lines.computeIfAbsent(name, unused -> new ArrayList<>()).addAll(block.lines());
      }
    }
    return lines;
  }
}
