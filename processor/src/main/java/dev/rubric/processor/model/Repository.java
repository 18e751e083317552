package dev.rubric.processor.model;

import java.util.List;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;

/**
 * One interface and the class that implements it.
 *
 * @param origin the interface; a model never outlives the round that read it
 * @param bound the constructor's parameters after the client
 * @param usesDeprecated whether the class names or calls anything deprecated
 * @param nullMarked whether JSpecify's {@code NullMarked} covers the interface
 */
public record Repository(
    TypeElement origin,
    List<BoundValue> bound,
    List<Method> methods,
    boolean usesDeprecated,
    boolean nullMarked) {

  /** A value that the constructor takes and a method of the same name returns. */
  public record BoundValue(String name, TypeMirror type, boolean refusesNull) {}
}
