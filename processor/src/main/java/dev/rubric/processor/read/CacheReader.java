package dev.rubric.processor.read;

import dev.rubric.processor.model.Expr;
import dev.rubric.processor.model.Method;
import dev.rubric.processor.template.Placeholder;
import dev.rubric.processor.types.Property;
import dev.rubric.processor.types.Scalar;
import dev.rubric.processor.types.TypeSolver;
import dev.rubric.processor.types.ValueType;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads {@code Cached}, and decides how little work a hit can do. */
final class CacheReader {
  private CacheReader() {}

  static Optional<Method.Cache> read(
      Member member,
      List<Placeholder> placeholders,
      Scope scope,
      ValueType result,
      Context context) {
    Annotation cached = member.annotation("Cached").orElse(null);
    if (cached == null) {
      return Optional.empty();
    }
    String ttl = cached.get("ttl", String.class).orElse("");
    return context
        .report()
        .attempt(cached.site("ttl"), () -> OptionsReader.millis(ttl, "ttl"))
        .map(
            millis ->
                new Method.Cache(
                    millis, isImmutable(result, context.solver()), key(placeholders, scope)));
  }

  /** A record may redefine equals, so the key holds the components that are sent and never it. */
  private static Optional<List<Expr>> key(List<Placeholder> placeholders, Scope scope) {
    Set<Expr> values = new LinkedHashSet<>();
    for (Placeholder placeholder : placeholders) {
      if (placeholder.form() == Placeholder.Form.SPREAD
          || placeholder.form() == Placeholder.Form.COUNT) {
        return Optional.empty();
      }
      Ref ref = scope.resolve(placeholder);
      if (!isValue(ref.type()) || !ref.passed().stream().allMatch(CacheReader::isFixed)) {
        return Optional.empty();
      }
      values.add(
          ref.passed().isEmpty() ? ref.expr() : new Expr.Guarded(ref.presence(), ref.expr()));
    }
    return Optional.of(List.copyOf(values));
  }

  private static boolean isFixed(Ref owner) {
    return owner.type() instanceof ValueType.RecordOf
        || owner.type() instanceof ValueType.OptionalOf;
  }

  private static boolean isValue(ValueType type) {
    if (type instanceof ValueType.RangeOf range) {
      return isValue(range.value());
    }
    return type instanceof ValueType.EnumOf
        || (type instanceof ValueType.Plain && !type.is(Scalar.BYTES));
  }

  /**
   * Takes a type that has a decoder, whose collections are unmodifiable and whose depth is bounded.
   */
  private static boolean isImmutable(ValueType type, TypeSolver solver) {
    List<ValueType> parts;
    if (type instanceof ValueType.OptionalOf optional) {
      parts = List.of(optional.value());
    } else if (type instanceof ValueType.Many many) {
      parts = List.of(many.element());
    } else if (type instanceof ValueType.MapOf map) {
      parts = List.of(map.key(), map.value());
    } else if (type instanceof ValueType.ScoredOf scored) {
      parts = List.of(scored.member());
    } else if (type instanceof ValueType.RecordOf record) {
      parts = solver.components(record).stream().map(Property::type).toList();
    } else {
      return isValue(type);
    }
    return parts.stream().allMatch(part -> isImmutable(part, solver));
  }
}
