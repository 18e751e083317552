package dev.rubric.processor.write;

import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;

/**
 * An encoder or a decoder, as generated code refers to it.
 *
 * @param reference a field, of the class or of the runtime
 * @param type the type of its values
 * @param title its part in the names of those made from it, in upper case
 * @param perInstance whether it depends on a bound value
 */
record Coder(String reference, String type, String title, boolean perInstance) {
  static Coder constant(String owner, String name, String type) {
    return new Coder(owner + "." + name, type, name, false);
  }

  /** Returns a word for a type that is no primitive. */
  static String title(TypeMirror type) {
    return Names.upperSnake(simpleName(type));
  }

  static String simpleName(TypeMirror type) {
    return switch (type.getKind()) {
      case ARRAY -> simpleName(((ArrayType) type).getComponentType()) + "Array";
      case DECLARED -> ((DeclaredType) type).asElement().getSimpleName().toString();
      default -> type.getKind().name();
    };
  }
}
