package dev.rubric.processor.read;

import dev.rubric.processor.model.Expr;
import dev.rubric.processor.template.Placeholder;
import java.util.List;
import java.util.Map;

/** A term of a template with its placeholders resolved, before the command gives it a role. */
public sealed interface Argument {
  /** Part of a word. */
  sealed interface Fragment {}

  record Text(String text) implements Fragment {}

  /** A value that is one word on the wire. */
  record Hole(Ref ref, Placeholder placeholder) implements Fragment {}

  /** How many groups a spread makes. */
  record Count(Ref source, Expr size) implements Fragment {}

  /** One word. */
  record Single(List<Fragment> fragments) implements Argument {
    public Single(Fragment fragment) {
      this(List.of(fragment));
    }
  }

  /**
   * A group of words for each element.
   *
   * @param items what the loop goes over, such as a map's entries
   */
  record Repeated(Ref source, Expr items, List<Single> group) implements Argument {}

  /**
   * A record's components as names and values. Each value is null where the component is absent.
   */
  record Fields(Ref source, Map<String, Ref> values) implements Argument {}

  /** Arguments that are sent if all the conditions hold. */
  record Clause(List<Expr> conditions, List<Argument> arguments) implements Argument {}
}
