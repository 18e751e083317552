package dev.rubric.processor.report;

import com.google.auto.common.MoreElements;
import java.util.Objects;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;

/** Finds what is around an element. */
public final class Nesting {
  private Nesting() {}

  /** Returns what holds a type, a method or a parameter. */
  public static Element enclosing(Element element) {
    return Objects.requireNonNull(element.getEnclosingElement());
  }

  /** Returns whether two elements are in one top-level type, and so always compiled together. */
  public static boolean together(Element one, Element other) {
    return outermost(one).equals(outermost(other));
  }

  /** Returns the qualified name of the top-level type that holds an element. */
  static String outermost(Element element) {
    return enclosing(element).getKind() == ElementKind.PACKAGE
        ? MoreElements.asType(element).getQualifiedName().toString()
        : outermost(enclosing(element));
  }
}
