package dev.rubric.processor.read;

import dev.rubric.processor.grammar.Spelling;
import dev.rubric.processor.model.Expr;
import dev.rubric.processor.report.Refusal;
import dev.rubric.processor.report.Tag;
import dev.rubric.processor.template.Placeholder;
import dev.rubric.processor.types.Property;
import dev.rubric.processor.types.TypeSolver;
import dev.rubric.processor.types.ValueType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.SourceVersion;

/** The names that one method's templates can use. A parameter hides a bound value. */
final class Scope {
  private final Member member;
  private final TypeSolver solver;
  private final Map<String, Ref> names = new LinkedHashMap<>();

  Scope(Member member, List<Ref> bound, TypeSolver solver) {
    this.member = member;
    this.solver = solver;
    List<String> parameters = member.parameterNames();
    for (int i = 0; i < parameters.size(); i++) {
      String name = parameters.get(i);
      if (!SourceVersion.isIdentifier(name)) {
        throw new Refusal(
            Tag.TEMPLATE_SYNTAX,
            "No placeholder can spell the @Param name \"" + name + "\". Use a Java identifier.");
      }
      ValueType type =
          solver
              .codings()
              .apply(
                  member.element().getParameters().get(i),
                  solver.solve(member.type().getParameterTypes().get(i)));
      if (names.put(name, new Ref(new Expr.Parameter(name), name, type)) != null) {
        throw new Refusal(
            Tag.DUPLICATE_NAME, "Two parameters are named \"" + name + "\". Rename one of them.");
      }
    }
    bound.forEach(ref -> names.putIfAbsent(ref.name(), ref));
  }

  /** Follows a placeholder's whole path. */
  Ref resolve(Placeholder placeholder) {
    return follow(root(placeholder), rest(placeholder.path(), 1));
  }

  /**
   * What a spread goes over.
   *
   * @param projection the properties to follow from each element, as in {@code <users.id...>}
   */
  record Source(Ref ref, List<String> projection) {}

  /** Follows a placeholder's path as far as its first collection or array. */
  Source resolveSource(Placeholder placeholder) {
    List<String> path = placeholder.path();
    Ref ref = EncodedParts.ofSpread(root(placeholder));
    int followed = 1;
    while (followed < path.size() && !(ref.type() instanceof ValueType.Many)) {
      ref = EncodedParts.ofSpread(follow(ref, List.of(path.get(followed++))));
    }
    return new Source(ref, rest(path, followed));
  }

  Ref follow(Ref start, List<String> properties) {
    Ref ref = start.unwrapped();
    for (String name : properties) {
      ref = follow(ref, solver.property(ref.type(), name)).unwrapped();
    }
    return ref;
  }

  /** Returns the components of a record, of which a spread needs at least one. */
  Map<String, Ref> components(Ref record, ValueType.RecordOf type) {
    Map<String, Ref> components = new LinkedHashMap<>();
    solver.components(type).forEach(each -> components.put(each.name(), follow(record, each)));
    if (components.isEmpty()) {
      throw new Refusal(Tag.INVALID_SPREAD, type.name() + " has no component to send. Add one.");
    }
    return components;
  }

  private static Ref follow(Ref owner, Property property) {
    String name =
        owner.name().contains(" ")
            ? property.name() + " of " + owner.name()
            : owner.name() + "." + property.name();
    return owner.follow(property.accessor(), name, property.type());
  }

  private Ref root(Placeholder placeholder) {
    String name = placeholder.path().get(0);
    Ref ref = names.get(name);
    if (ref == null) {
      String advice =
          Spelling.closest(name, names.keySet())
              .map(meant -> "Did you mean <" + meant + ">?")
              .orElse("Add a parameter or a @Bound method of that name.");
      throw new Refusal(
          Tag.UNKNOWN_PLACEHOLDER,
          "%s matches no parameter of %s(%s). %s"
              .formatted(
                  placeholder, member.name(), String.join(", ", member.parameterNames()), advice));
    }
    return ref.unwrapped();
  }

  private static List<String> rest(List<String> path, int from) {
    return path.subList(from, path.size());
  }
}
