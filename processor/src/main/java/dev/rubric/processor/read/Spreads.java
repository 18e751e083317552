package dev.rubric.processor.read;

import dev.rubric.processor.model.Expr;
import dev.rubric.processor.report.Refusal;
import dev.rubric.processor.report.Tag;
import dev.rubric.processor.template.Part;
import dev.rubric.processor.template.Placeholder;
import dev.rubric.processor.template.Term;
import dev.rubric.processor.types.ValueType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Resolves the words that hold a spread, and the counts of spreads. */
final class Spreads {
  private final Scope scope;
  private final Set<String> counted;

  Spreads(Scope scope, List<Placeholder> placeholders) {
    this.scope = scope;
    this.counted =
        placeholders.stream()
            .filter(placeholder -> placeholder.form() == Placeholder.Form.COUNT)
            .map(Placeholder::name)
            .collect(Collectors.toSet());
  }

  static boolean isContainer(Ref ref) {
    return ref.type() instanceof ValueType.Many || ref.type() instanceof ValueType.MapOf;
  }

  /** Takes a word with at least one spread, and the way to resolve its other parts. */
  List<Argument> read(Term.Word word, Function<Part, Argument.Fragment> others) {
    Placeholder first =
        word.placeholders().stream().filter(Spreads::isSpread).findFirst().orElseThrow();
    Scope.Source source = scope.resolveSource(first);
    Ref ref = source.ref();
    if (ref.type() instanceof ValueType.RecordOf record) {
      requireAlone(word, first, ref);
      return List.of(new Argument.Fields(ref, fields(ref, record)));
    } else if (ref.type() instanceof ValueType.ScoredOf) {
      requireAlone(word, first, ref);
      return List.copyOf(values(ref, first));
    } else if (!isContainer(ref)) {
      throw notSpreadable(first, ref);
    }
    Expr items = items(ref);
    Expr item = new Expr.Item(items);
    List<Argument.Single> group = new ArrayList<>();
    if (ref.type() instanceof ValueType.MapOf map) {
      Ref key = new Ref(new Expr.Call(item, "getKey"), "a key of " + ref.name(), map.key());
      Ref value = new Ref(new Expr.Call(item, "getValue"), "a value of " + ref.name(), map.value());
      group.add(perElement(word, ref, key, others));
      group.add(new Argument.Single(hole(value, first)));
    } else {
      ValueType type = ((ValueType.Many) ref.type()).element();
      Ref element = new Ref(item, "an element of " + ref.name(), type);
      Ref projected = project(element, source);
      if (projected.type().isCompound()) {
        requireAlone(word, first, projected);
        group.addAll(values(projected, first));
      } else {
        group.add(perElement(word, ref, element, others));
      }
    }
    return List.of(new Argument.Repeated(ref, items, group));
  }

  Argument.Count count(Ref ref, Placeholder placeholder) {
    if (ref.type() instanceof ValueType.RecordOf record) {
      List<Expr> values = fields(ref, record).values().stream().map(Ref::expr).toList();
      return new Argument.Count(ref, new Expr.OfComponents("countPresent", values));
    } else if (!isContainer(ref)) {
      throw notSpreadable(placeholder, ref);
    }
    return new Argument.Count(ref, new Expr.Size(items(ref), ref.isArray()));
  }

  private Expr items(Ref source) {
    Expr items =
        source.type() instanceof ValueType.MapOf
            ? new Expr.Call(source.expr(), "entrySet")
            : source.expr();
    return counted.contains(source.name()) && !source.isArray() ? new Expr.Copy(items) : items;
  }

  private Argument.Single perElement(
      Term.Word word, Ref container, Ref element, Function<Part, Argument.Fragment> others) {
    List<Argument.Fragment> fragments = new ArrayList<>();
    for (Part part : word.parts()) {
      if (part instanceof Placeholder placeholder && isSpread(placeholder)) {
        Scope.Source source = scope.resolveSource(placeholder);
        if (!source.ref().expr().equals(container.expr())) {
          throw new Refusal(
              Tag.INVALID_SPREAD,
              "One word spreads both %s and %s. Spread one list of records, as in <rows.a...>:<rows.b...>."
                  .formatted(container.name(), source.ref().name()));
        }
        fragments.add(hole(project(element, source), placeholder));
      } else {
        fragments.add(others.apply(part));
      }
    }
    return new Argument.Single(fragments);
  }

  private Ref project(Ref element, Scope.Source source) {
    Ref projected = scope.follow(element, source.projection());
    if (projected.passed().stream().anyMatch(ref -> ref.type() instanceof ValueType.OptionalOf)) {
      throw new Refusal(
          Tag.INVALID_SPREAD,
          projected.name()
              + " may be an empty Optional, which a spread cannot leave out. Filter first.");
    }
    return projected;
  }

  /** The words of a Scored or a record without names: all are sent, so none may be absent. */
  private List<Argument.Single> values(Ref compound, Placeholder placeholder) {
    Collection<Ref> values =
        compound.type() instanceof ValueType.RecordOf record
            ? scope.components(compound, record).values()
            : List.of(scope.follow(compound, List.of("score")), member(compound));
    return values.stream().map(value -> new Argument.Single(hole(value, placeholder))).toList();
  }

  /** The member's type is the Scored's own idea of it, which may have a codec. */
  private Ref member(Ref scored) {
    Ref value = scope.follow(scored, List.of("value"));
    return new Ref(
        value.expr(), value.name(), ((ValueType.ScoredOf) scored.type()).member(), value.passed());
  }

  private Map<String, Ref> fields(Ref ref, ValueType.RecordOf record) {
    Map<String, Ref> fields = scope.components(ref, record);
    fields.replaceAll(
        (name, component) ->
            requireWord(
                component.type() instanceof ValueType.OptionalOf optional
                    ? new Ref(
                        new Expr.OfComponents("orNull", List.of(component.expr())),
                        component.name(),
                        optional.value())
                    : component));
    return fields;
  }

  private static Argument.Hole hole(Ref ref, Placeholder placeholder) {
    return new Argument.Hole(requireWord(ref), placeholder);
  }

  private static Ref requireWord(Ref ref) {
    if (!ref.type().isWord()) {
      throw new Refusal(
          Tag.UNSUPPORTED_PARAMETER,
          "A spread cannot send %s, which is %s. Use a string, number, enum, time or byte[], or add @Json or @Encoded."
              .formatted(ref.name(), ref.type().name()));
    }
    return ref;
  }

  private static void requireAlone(Term.Word word, Placeholder placeholder, Ref compound) {
    if (word.sole().isEmpty()) {
      throw new Refusal(
          Tag.INVALID_SPREAD,
          "%s makes several arguments of each %s, so it cannot be part of a word. Name one component, or put blanks around it."
              .formatted(placeholder, compound.type().name()));
    }
  }

  private static Refusal notSpreadable(Placeholder placeholder, Ref ref) {
    if (ref.type() instanceof ValueType.Encoded encoded) {
      return new Refusal(
          Tag.BAD_CODEC,
          "%s makes one word of %s, which %s cannot spread. Write <%s>, or annotate the record's components."
              .formatted(encoded.coding().describe(), ref.name(), placeholder, placeholder.name()));
    }
    return new Refusal(
        Tag.INVALID_SPREAD,
        "%s needs a collection, array, map or record, but %s is %s. For its value, write <%s>."
            .formatted(placeholder, ref.name(), ref.type().name(), placeholder.name()));
  }

  private static boolean isSpread(Placeholder placeholder) {
    return placeholder.form() == Placeholder.Form.SPREAD;
  }
}
