package dev.rubric.processor.lua;

import java.util.List;

/**
 * As much of a method's result type as decides which returned literals fit it.
 *
 * @param constants the names of an enum
 * @param parts the element of a list, or the components of a tuple
 * @param nullable whether nil gives null or an empty Optional rather than an exception
 */
public record ResultType(
    Kind kind, List<String> constants, List<ResultType> parts, boolean nullable) {
  /** The families of types. */
  public enum Kind {
    VOID,
    BOOLEAN,
    INTEGER,
    DECIMAL,
    TEXT,
    ENUM,
    LIST,
    TUPLE,
    ANYTHING
  }

  public static final ResultType VOID = of(Kind.VOID).orNull();
  public static final ResultType BOOLEAN = of(Kind.BOOLEAN).orNull();
  public static final ResultType INTEGER = of(Kind.INTEGER);
  public static final ResultType DECIMAL = of(Kind.DECIMAL);

  /** A string, bytes, or a scalar that is parsed or decoded from them. */
  public static final ResultType TEXT = of(Kind.TEXT);

  /** A raw reply, or any type that no other description fits. */
  public static final ResultType ANYTHING = of(Kind.ANYTHING).orNull();

  public ResultType {
    constants = List.copyOf(constants);
    parts = List.copyOf(parts);
  }

  private static ResultType of(Kind kind) {
    return new ResultType(kind, List.of(), List.of(), false);
  }

  /** Describes an enum. */
  public static ResultType oneOf(List<String> constants) {
    return new ResultType(Kind.ENUM, constants, List.of(), false);
  }

  /** Describes a collection with one element for each of the reply's. */
  public static ResultType listOf(ResultType element) {
    return new ResultType(Kind.LIST, List.of(), List.of(element), true);
  }

  /** Describes a record that is read by position. */
  public static ResultType tupleOf(List<ResultType> components) {
    return new ResultType(Kind.TUPLE, List.of(), components, false);
  }

  /** Returns this type, able to hold nil. */
  public ResultType orNull() {
    return new ResultType(kind, constants, parts, true);
  }

  String describe() {
    return switch (kind) {
      case BOOLEAN -> "a boolean";
      case INTEGER -> "a whole number";
      case DECIMAL -> "a number";
      case TEXT -> "text";
      case ENUM -> "one of " + String.join(", ", constants);
      case LIST -> "a list";
      case TUPLE -> "a list of " + parts.size();
      case VOID, ANYTHING -> "any reply";
    };
  }
}
