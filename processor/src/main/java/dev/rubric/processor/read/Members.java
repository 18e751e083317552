package dev.rubric.processor.read;

import com.google.auto.common.AnnotationMirrors;
import com.google.auto.common.MoreElements;
import com.google.auto.common.MoreTypes;
import dev.rubric.processor.report.Nesting;
import dev.rubric.processor.report.Report;
import dev.rubric.processor.report.Site;
import dev.rubric.processor.report.Tag;
import dev.rubric.processor.types.TypeNames;
import dev.rubric.processor.types.TypeSolver;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/** Finds the methods that a repository's class must implement. */
final class Members {
  private final Elements elements;
  private final Types types;
  private final Report report;

  Members(Elements elements, Types types, Report report) {
    this.elements = elements;
    this.types = types;
    this.report = report;
  }

  /** Returns each abstract signature once, those of supertypes first. */
  List<Member> of(TypeElement repository) {
    DeclaredType owner = MoreTypes.asDeclared(repository.asType());
    List<Member> members = new ArrayList<>();
    Map<String, List<Integer>> overloads = new HashMap<>();
    for (ExecutableElement method : methods(repository)) {
      if (method.getModifiers().contains(Modifier.ABSTRACT) && !isOfObject(method)) {
        Member member = new Member(method, MoreTypes.asExecutable(types.asMemberOf(owner, method)));
        List<Integer> sameName = overloads.computeIfAbsent(member.name(), n -> new ArrayList<>());
        Optional<Integer> twin =
            sameName.stream().filter(at -> sameSignature(members.get(at), member)).findFirst();
        if (twin.isPresent()) {
          members.set(twin.get(), merge(repository, members.get(twin.get()), member));
        } else {
          sameName.add(members.size());
          members.add(member);
        }
      }
    }
    return members;
  }

  /** Refuses a missing supertype, and reports annotations that would do nothing. */
  void checkHierarchy(TypeElement type) {
    for (ExecutableElement method : ElementFilter.methodsIn(type.getEnclosedElements())) {
      if (!method.getModifiers().contains(Modifier.ABSTRACT) || isOfObject(method)) {
        for (Annotation annotation : Annotation.all(method)) {
          report.error(
              annotation.site(),
              Tag.MISPLACED_ANNOTATION,
              "@%s would do nothing on %s, which has a body. Remove one or the other."
                  .formatted(annotation.name(), method.getSimpleName()));
        }
      }
    }
    for (TypeMirror parent : type.getInterfaces()) {
      if (parent.getKind() == TypeKind.ERROR) {
        throw TypeSolver.missing(parent);
      }
      checkHierarchy(MoreTypes.asTypeElement(parent));
    }
  }

  /** Working out overrides compares the methods in pairs, which one without parents is spared. */
  private Collection<ExecutableElement> methods(TypeElement repository) {
    return repository.getInterfaces().isEmpty()
        ? ElementFilter.methodsIn(repository.getEnclosedElements())
        : MoreElements.getLocalAndInheritedMethods(repository, types, elements);
  }

  private boolean sameSignature(Member one, Member other) {
    return types.isSubsignature(one.type(), other.type())
        || types.isSubsignature(other.type(), one.type());
  }

  /** Two parents that declare one method must agree, unless one of them says nothing. */
  private Member merge(TypeElement repository, Member one, Member other) {
    List<Member> annotated = Stream.of(one, other).filter(m -> !meaning(m).isEmpty()).toList();
    if (annotated.size() == 2
        && !(meaning(one).equals(meaning(other))
            && one.parameterNames().equals(other.parameterNames()))) {
      report.error(
          Site.of(repository),
          Tag.CONFLICTING_METHODS,
          "%s and %s both declare %s, with different annotations or parameter names. Declare it again in %s, as it should be."
              .formatted(
                  Nesting.enclosing(one.element()).getSimpleName(),
                  Nesting.enclosing(other.element()).getSimpleName(),
                  one.name(),
                  repository.getSimpleName()));
    }
    boolean narrower = types.isSubtype(other.type().getReturnType(), one.type().getReturnType());
    return new Member(
        (annotated.isEmpty() ? one : annotated.get(0)).element(), (narrower ? other : one).type());
  }

  private static Set<Object> meaning(Member member) {
    List<Element> places = new ArrayList<>(member.element().getParameters());
    places.add(member.element());
    Set<Object> meaning = new HashSet<>();
    for (int i = 0; i < places.size(); i++) {
      for (Annotation annotation : Annotation.all(places.get(i))) {
        if (!annotation.name().equals("Param")) {
          meaning.add(List.of(i, AnnotationMirrors.equivalence().wrap(annotation.mirror())));
        }
      }
    }
    return meaning;
  }

  /** An interface may declare these again, and every class has them. */
  private static boolean isOfObject(ExecutableElement method) {
    List<? extends Element> parameters = method.getParameters();
    return switch (method.getSimpleName().toString()) {
      case "toString", "hashCode" -> parameters.isEmpty();
      case "equals" ->
          parameters.size() == 1
              && TypeNames.qualified(parameters.get(0).asType()).equals("java.lang.Object");
      default -> false;
    };
  }
}
