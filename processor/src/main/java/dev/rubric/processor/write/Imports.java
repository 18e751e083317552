package dev.rubric.processor.write;

import dev.rubric.processor.report.Nesting;
import dev.rubric.processor.types.TypeNames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.IntersectionType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.type.WildcardType;

/**
 * Spells types for one file. The first top-level type to ask for a simple name gets it, and any
 * other is written in full. A nested type is always written through the one around it.
 */
final class Imports {
  private final String home;
  private final Predicate<String> isAtHome;
  private final Set<String> taken;
  private final Set<String> imported = new TreeSet<>();
  private final Map<String, String> byName = new HashMap<>();
  private final Map<Element, String> byElement = new HashMap<>();

  /**
   * Starts a file.
   *
   * @param home its package
   * @param isAtHome whether that package has a type of a simple name
   * @param hidden the names that mean something else somewhere in the file
   */
  Imports(String home, Predicate<String> isAtHome, Set<String> hidden) {
    this.home = home;
    this.isAtHome = isAtHome;
    this.taken = new HashSet<>(hidden);
  }

  /** Returns what the types spelled so far need imported, in order. */
  Set<String> imported() {
    return imported;
  }

  String of(Support type) {
    return topLevel(type.qualifiedName);
  }

  String of(Support generic, String arguments) {
    return of(generic) + "<" + arguments + ">";
  }

  String of(TypeMirror type) {
    return switch (type.getKind()) {
      case ARRAY -> of(((ArrayType) type).getComponentType()) + "[]";
      case DECLARED, ERROR -> declared((DeclaredType) type);
      case WILDCARD -> wildcard((WildcardType) type);
      default -> TypeNames.simple(type);
    };
  }

  /** Spells a type as a type argument must be. */
  String boxed(TypeMirror type) {
    return switch (type.getKind()) {
      case BOOLEAN -> topLevel("java.lang.Boolean");
      case BYTE -> topLevel("java.lang.Byte");
      case SHORT -> topLevel("java.lang.Short");
      case INT -> topLevel("java.lang.Integer");
      case LONG -> topLevel("java.lang.Long");
      case CHAR -> topLevel("java.lang.Character");
      case FLOAT -> topLevel("java.lang.Float");
      case DOUBLE -> topLevel("java.lang.Double");
      case VOID -> topLevel("java.lang.Void");
      default -> of(type);
    };
  }

  /** Spells a class without type arguments. */
  String raw(Element type) {
    String name = byElement.get(type);
    if (name == null) {
      Element around = Nesting.enclosing(type);
      name =
          around.getKind() == ElementKind.PACKAGE
              ? topLevel(((TypeElement) type).getQualifiedName().toString())
              : raw(around) + "." + type.getSimpleName();
      byElement.put(type, name);
    }
    return name;
  }

  /** Spells a type variable with its bounds. */
  String declaration(TypeVariable variable) {
    TypeMirror bound = variable.getUpperBound();
    List<? extends TypeMirror> bounds =
        bound.getKind() == TypeKind.INTERSECTION
            ? ((IntersectionType) bound).getBounds()
            : List.of(bound);
    List<String> narrower = new ArrayList<>();
    for (TypeMirror each : bounds) {
      if (!TypeNames.qualified(each).equals(Support.OBJECT.qualifiedName)) {
        narrower.add(of(each));
      }
    }
    return of(variable) + (narrower.isEmpty() ? "" : " extends " + String.join(" & ", narrower));
  }

  String topLevel(String qualifiedName) {
    String name = byName.get(qualifiedName);
    if (name == null) {
      name = claim(qualifiedName);
      byName.put(qualifiedName, name);
    }
    return name;
  }

  private String claim(String qualifiedName) {
    int dot = qualifiedName.lastIndexOf('.');
    String packageName = qualifiedName.substring(0, Math.max(dot, 0));
    String simpleName = qualifiedName.substring(dot + 1);
    if (packageName.equals(home)) {
      return taken.add(simpleName) ? simpleName : qualifiedName;
    }
    // A type at home hides one of java.lang, and in the unnamed package it has no other name.
    boolean implicit = packageName.equals("java.lang");
    if (((implicit || home.isEmpty()) && isAtHome.test(simpleName)) || !taken.add(simpleName)) {
      return qualifiedName;
    }
    if (!implicit) {
      imported.add(qualifiedName);
    }
    return simpleName;
  }

  private String declared(DeclaredType type) {
    Element element = type.asElement();
    boolean inner =
        type.getEnclosingType().getKind() == TypeKind.DECLARED
            && element.getKind() == ElementKind.CLASS
            && !element.getModifiers().contains(Modifier.STATIC);
    String name =
        inner ? of(type.getEnclosingType()) + "." + element.getSimpleName() : raw(element);
    List<String> arguments = new ArrayList<>();
    for (TypeMirror argument : type.getTypeArguments()) {
      arguments.add(of(argument));
    }
    return arguments.isEmpty() ? name : name + "<" + String.join(", ", arguments) + ">";
  }

  private String wildcard(WildcardType type) {
    if (type.getExtendsBound() != null) {
      return "? extends " + of(type.getExtendsBound());
    }
    return type.getSuperBound() == null ? "?" : "? super " + of(type.getSuperBound());
  }
}
