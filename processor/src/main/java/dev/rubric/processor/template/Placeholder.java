package dev.rubric.processor.template;

import java.util.List;
import java.util.Optional;

/**
 * What stands between angle brackets.
 *
 * @param path a parameter or bound value, and then the properties to follow from it
 */
public record Placeholder(List<String> path, Form form, Optional<Unit> unit) implements Part {
  /** What is made of the value. */
  public enum Form {
    /** {@code <id>}. */
    VALUE,
    /** {@code <ids...>}. */
    SPREAD,
    /** {@code <#ids>}. */
    COUNT,
    /** {@code <flag?>}. */
    FLAG
  }

  /** Returns the path as written, such as {@code user.id}. */
  public String name() {
    return String.join(".", path);
  }

  /** Returns this placeholder with a unit. */
  public Placeholder in(Unit stated) {
    return new Placeholder(path, form, Optional.of(stated));
  }

  /** Returns the placeholder as a template spells it. */
  @Override
  public String toString() {
    String value = name() + unit.map(known -> ":" + known.symbol()).orElse("");
    return switch (form) {
      case VALUE -> "<" + value + ">";
      case SPREAD -> "<" + value + "...>";
      case COUNT -> "<#" + value + ">";
      case FLAG -> "<" + value + "?>";
    };
  }
}
