package dev.rubric.processor.catalog;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;

/** The grammar of a command's arguments. {@code toString} gives a usage line. */
public sealed interface Syntax {
  /** The nodes directly below this one. */
  default List<Syntax> children() {
    return List.of();
  }

  /** Every keyword at or below this node, in the grammar's order. */
  default Stream<String> keywords() {
    return this instanceof Keyword keyword
        ? Stream.of(keyword.text())
        : children().stream().flatMap(Syntax::keywords);
  }

  /** A fixed word, in upper case. */
  record Keyword(String text) implements Syntax {
    @Override
    public String toString() {
      return text.isEmpty() ? "''" : text;
    }
  }

  /** One word of the caller's choice, with a lower-case name. */
  record Value(String name, Role role) implements Syntax {
    @Override
    public String toString() {
      return name;
    }
  }

  /** Each child in turn. Neighbouring options that start with a keyword may come in any order. */
  record Sequence(List<Syntax> children) implements Syntax {
    @Override
    public String toString() {
      return children.stream().map(Syntax::toString).collect(joining(" "));
    }
  }

  /** One of the children. */
  record Choice(List<Syntax> children) implements Syntax {
    private String alternatives() {
      return children.stream().map(Syntax::toString).collect(joining(" | "));
    }

    @Override
    public String toString() {
      return "(" + alternatives() + ")";
    }
  }

  /** An option. A required one must be there, but anywhere among its neighbours. */
  record Option(Syntax body, boolean required) implements Syntax {
    @Override
    public List<Syntax> children() {
      return List.of(body);
    }

    @Override
    public String toString() {
      Syntax shown = body instanceof Since since ? since.body() : body;
      return required
          ? body.toString()
          : "[" + (shown instanceof Choice choice ? choice.alternatives() : shown) + "]";
    }
  }

  /** The body once or more; if counted, as often as the last {@link Role#COUNT} word says. */
  record Repeat(Syntax body, boolean counted) implements Syntax {
    @Override
    public List<Syntax> children() {
      return List.of(body);
    }

    @Override
    public String toString() {
      return (body instanceof Sequence ? "(" + body + ")" : body) + "...";
    }
  }

  /** A part that older servers lack. */
  record Since(Version version, Syntax body) implements Syntax {
    @Override
    public List<Syntax> children() {
      return List.of(body);
    }

    @Override
    public String toString() {
      return body.toString();
    }
  }
}
