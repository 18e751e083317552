package dev.rubric.processor.grammar;

import dev.rubric.processor.catalog.Syntax;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What a piece of grammar can begin with. */
record Starts(List<String> keywords, Optional<Syntax.Value> value) {
  static Starts of(Syntax syntax) {
    List<Syntax> leaves = new ArrayList<>();
    collect(syntax, leaves);
    return new Starts(
        leaves.stream().flatMap(Syntax::keywords).toList(),
        leaves.stream()
            .filter(Syntax.Value.class::isInstance)
            .map(Syntax.Value.class::cast)
            .findFirst());
  }

  private static void collect(Syntax syntax, List<Syntax> leaves) {
    if (syntax instanceof Syntax.Keyword || syntax instanceof Syntax.Value) {
      leaves.add(syntax);
    }
    for (Syntax child : syntax.children()) {
      collect(child, leaves);
      if (syntax instanceof Syntax.Sequence && !(child instanceof Syntax.Option)) {
        return;
      }
    }
  }
}
