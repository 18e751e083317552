package dev.rubric.processor.lua;

import dev.rubric.processor.lua.syntax.Node;
import org.jspecify.annotations.Nullable;

/** What is known of an expression's value without running the script. */
sealed interface Value {
  enum Plain implements Value {
    UNKNOWN,
    NIL,
    TRUE,
    FALSE,
    /** A number that was computed. */
    NUMBER,
    /** A number that came from a division, and so is likely to have a fraction. */
    QUOTIENT
  }

  record Numeral(double number) implements Value {
    boolean isWhole() {
      return number == Math.rint(number);
    }
  }

  record Text(String text) implements Value {}

  /** A string that was put together at run time, and the part of its start that is known. */
  record Joined(String prefix) implements Value {}

  /** A table that is still as its constructor made it. */
  record Table(Node constructor) implements Value {}

  /** A global or a member of one, such as {@code redis.call}. {@code server} reads as redis. */
  record Builtin(String name) implements Value {
    boolean runsCommands() {
      return name.equals("redis.call") || name.equals("redis.pcall");
    }
  }

  /**
   * An element of KEYS or ARGV, unless the script changes that table.
   *
   * @param index null if it is not a constant
   * @param converted whether it went through {@code tonumber}
   */
  record Input(String table, @Nullable Integer index, boolean converted) implements Value {
    static final String KEYS = "KEYS";
    static final String ARGV = "ARGV";

    boolean isKey() {
      return table.equals(KEYS) && !converted;
    }
  }
}
