package dev.rubric.processor.grammar;

import dev.rubric.processor.catalog.Syntax;
import java.util.ArrayList;
import java.util.List;

/** What a piece of grammar can begin with. */
record Starts(List<String> keywords, List<Syntax.Value> values) {
  static Starts of(Syntax syntax) {
    Starts starts = new Starts(new ArrayList<>(), new ArrayList<>());
    starts.collect(syntax);
    return starts;
  }

  boolean withValue() {
    return !values.isEmpty();
  }

  private void collect(Syntax syntax) {
    if (syntax instanceof Syntax.Keyword keyword) {
      keywords.add(keyword.text());
    } else if (syntax instanceof Syntax.Value value) {
      values.add(value);
    }
    for (Syntax child : syntax.children()) {
      collect(child);
      if (syntax instanceof Syntax.Sequence && !(child instanceof Syntax.Option)) {
        return;
      }
    }
  }
}
