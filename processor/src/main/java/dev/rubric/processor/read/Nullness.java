package dev.rubric.processor.read;

import com.google.auto.common.MoreTypes;
import dev.rubric.processor.report.Nesting;
import dev.rubric.processor.types.TypeNames;
import java.util.stream.Stream;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Reads what users' annotations say about null. */
public final class Nullness {
  private Nullness() {}

  /** Returns whether the nearest of JSpecify's marks around an element is {@code NullMarked}. */
  public static boolean isMarked(Element element) {
    for (Element scope = element; scope != null; scope = scope.getEnclosingElement()) {
      for (AnnotationMirror mirror : scope.getAnnotationMirrors()) {
        String name = TypeNames.qualified(mirror.getAnnotationType());
        if (name.equals("org.jspecify.annotations.NullMarked")) {
          return true;
        } else if (name.equals("org.jspecify.annotations.NullUnmarked")) {
          return false;
        }
      }
    }
    return false;
  }

  /**
   * Returns whether any library's {@code Nullable} is on a method, or on this type in its result.
   */
  public static boolean isNullable(ExecutableElement method, TypeMirror type) {
    return Stream.concat(
            method.getAnnotationMirrors().stream(), type.getAnnotationMirrors().stream())
        .anyMatch(mirror -> TypeNames.simple(mirror.getAnnotationType()).equals("Nullable"));
  }

  /**
   * Returns whether a method promises a result that is not null. Class files hide type annotations
   * from processors, and a parent is source in one build and a class file in the next, so only what
   * is in the repository's own top-level type is judged.
   */
  public static boolean promisesResult(TypeElement repository, Member member, boolean inFuture) {
    ExecutableElement method = member.element();
    TypeMirror type = method.getReturnType();
    if (inFuture && type.getKind() == TypeKind.DECLARED) {
      type = MoreTypes.asDeclared(type).getTypeArguments().get(0);
    }
    return Nesting.together(method, repository)
        && type.getKind() != TypeKind.TYPEVAR
        && isMarked(method)
        && !isNullable(method, type);
  }
}
