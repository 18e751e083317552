package dev.rubric.processor.types;

import com.google.auto.common.MoreTypes;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;

/** Names types the same under every compiler, which their own {@code toString} does not. */
public final class TypeNames {
  private TypeNames() {}

  /** Returns a name such as {@code List<Scored<String>>}. */
  public static String simple(TypeMirror type) {
    return switch (type.getKind()) {
      case ARRAY -> simple(MoreTypes.asArray(type).getComponentType()) + "[]";
      case DECLARED, ERROR -> declared((DeclaredType) type);
      case TYPEVAR -> MoreTypes.asTypeVariable(type).asElement().getSimpleName().toString();
      case WILDCARD -> wildcard(MoreTypes.asWildcard(type));
      default -> type.getKind().name().toLowerCase(Locale.ROOT);
    };
  }

  /** Returns the qualified name of a class or interface, and nothing for any other type. */
  public static String qualified(TypeMirror type) {
    return type.getKind() == TypeKind.DECLARED
        ? ((TypeElement) ((DeclaredType) type).asElement()).getQualifiedName().toString()
        : "";
  }

  private static String declared(DeclaredType type) {
    List<? extends TypeMirror> arguments = type.getTypeArguments();
    String name = type.asElement().getSimpleName().toString();
    return arguments.isEmpty()
        ? name
        : arguments.stream()
            .map(TypeNames::simple)
            .collect(Collectors.joining(", ", name + "<", ">"));
  }

  private static String wildcard(WildcardType type) {
    if (type.getExtendsBound() != null) {
      return "? extends " + simple(type.getExtendsBound());
    }
    return type.getSuperBound() == null ? "?" : "? super " + simple(type.getSuperBound());
  }
}
