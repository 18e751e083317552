package dev.rubric.processor.read;

import dev.rubric.processor.model.Expr;
import dev.rubric.processor.types.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.type.TypeKind;

/**
 * A value that a placeholder can reach.
 *
 * @param name what messages call it
 * @param passed the values on the way to it, which must not be null or empty
 */
public record Ref(Expr expr, String name, ValueType type, List<Ref> passed) {
  Ref(Expr expr, String name, ValueType type) {
    this(expr, name, type, List.of());
  }

  /** Returns what a method of this value gives. */
  Ref follow(String method, String childName, ValueType childType) {
    return new Ref(
        new Expr.Call(expr, method),
        childName,
        childType,
        Stream.concat(passed.stream(), Stream.of(this)).toList());
  }

  /** Returns what this Optional holds, or this value if it is no Optional. */
  Ref unwrapped() {
    if (!(type instanceof ValueType.OptionalOf optional)) {
      return this;
    }
    String getter =
        switch (optional.value().mirror().getKind()) {
          case INT -> "getAsInt";
          case LONG -> "getAsLong";
          case DOUBLE -> "getAsDouble";
          default -> "get";
        };
    return follow(getter, name, optional.value()).unwrapped();
  }

  /** Returns the tests, in order, that this value is there. */
  List<Expr> presence() {
    List<Expr> tests = new ArrayList<>();
    for (Ref ref : Stream.concat(passed.stream(), Stream.of(this)).toList()) {
      if (ref.mayBeNull()) {
        tests.add(new Expr.NotNull(ref.expr));
      }
      if (ref.type instanceof ValueType.OptionalOf) {
        tests.add(new Expr.Call(ref.expr, "isPresent"));
      }
    }
    return tests;
  }

  boolean mayBeNull() {
    boolean inOptional =
        !passed.isEmpty() && passed.get(passed.size() - 1).type instanceof ValueType.OptionalOf;
    return !type.isPrimitive() && !inOptional;
  }

  boolean isArray() {
    return type.mirror().getKind() == TypeKind.ARRAY;
  }
}
