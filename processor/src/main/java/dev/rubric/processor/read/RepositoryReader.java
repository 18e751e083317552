package dev.rubric.processor.read;

import dev.rubric.processor.model.Expr;
import dev.rubric.processor.model.Repository;
import dev.rubric.processor.report.Nesting;
import dev.rubric.processor.report.Refusal;
import dev.rubric.processor.report.Report;
import dev.rubric.processor.report.Tag;
import dev.rubric.processor.types.ValueType;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/** Reads one interface. What it returns is whole only if the report is clean. */
public final class RepositoryReader {
  /** The model, and how each of its methods was read. */
  public record Result(Repository repository, List<Reading> readings) {}

  private final Context context;
  private final Report report;
  private final Members members;

  public RepositoryReader(Context context, Elements elements, Types types) {
    this.context = context;
    this.report = context.report();
    this.members = new Members(elements, types, report);
  }

  public Result read() {
    TypeElement type = context.repository();
    requireImplementable(type);
    members.checkHierarchy(type);
    context.solver().use(type);
    List<Repository.BoundValue> boundValues = new ArrayList<>();
    List<Ref> bound = new ArrayList<>();
    List<Member> calls = new ArrayList<>();
    for (Member member : members.of(type)) {
      context.solver().use(member.element());
      if (member.annotation("Bound").isEmpty()) {
        calls.add(member);
      } else {
        report.attempt(member.site(), () -> bound(member)).ifPresent(bound::add);
        boundValues.add(boundValue(member));
      }
    }
    MethodReader reader = new MethodReader(context, bound);
    List<Reading> readings = new ArrayList<>();
    for (Member member : calls) {
      report
          .attempt(member.site(), () -> reader.read(member))
          .flatMap(read -> read)
          .ifPresent(readings::add);
    }
    return new Result(
        new Repository(
            type,
            boundValues,
            readings.stream().map(Reading::method).toList(),
            context.solver().sawDeprecated(),
            Nullness.isMarked(type)),
        readings);
  }

  private void requireImplementable(TypeElement type) {
    String problem = null;
    if (type.getKind() != ElementKind.INTERFACE) {
      problem = "is not an interface. Put @RedisRepository on one.";
    } else if (!context.solver().isAccessible(type)) {
      problem = "is private, or inside a private type. Widen its visibility.";
    } else if (type.getModifiers().contains(Modifier.SEALED)) {
      problem = "is sealed, so the generated class could not implement it. Unseal it.";
    } else if (!type.getTypeParameters().isEmpty()) {
      problem =
          "has type parameters, but types pick the encoders. Move @RedisRepository to an interface"
              + " that extends it with exact types.";
    }
    if (problem != null) {
      throw new Refusal(Tag.INVALID_REPOSITORY, type.getSimpleName() + " " + problem);
    }
  }

  private Ref bound(Member member) {
    ValueType type = context.solver().solve(member.type().getReturnType());
    if (!member.element().getParameters().isEmpty()
        || !member.element().getTypeParameters().isEmpty()
        || type instanceof ValueType.Nothing
        || Annotation.all(member.element()).size() > 1) {
      throw new Refusal(
          Tag.INVALID_BOUND,
          "A @Bound method returns a value, and has no parameters and no other annotation of"
              + " Rubric's, as in: @Bound String "
              + member.name()
              + "();");
    }
    context.solver().codings().bind(member.name(), type.mirror());
    return new Ref(new Expr.Bound(member.name()), member.name(), type);
  }

  /** Only the repository's own file is sure to show a Nullable, so other values may be null. */
  private Repository.BoundValue boundValue(Member member) {
    TypeMirror type = member.type().getReturnType();
    ExecutableElement method = member.element();
    boolean refusesNull =
        !type.getKind().isPrimitive()
            && Nesting.together(method, context.repository())
            && !Nullness.isNullable(method, method.getReturnType());
    return new Repository.BoundValue(member.name(), type, refusesNull);
  }
}
