package dev.rubric.processor.types;

import dev.rubric.processor.model.Codec;
import dev.rubric.processor.report.Refusal;
import dev.rubric.processor.report.Tag;
import javax.lang.model.type.TypeMirror;

/**
 * What {@code Json} or {@code Encoded} asks for, before it is known which part of a type it meets.
 */
public interface Coding {
  /** Returns the codec for values of a type, or refuses one that it cannot write or read. */
  Codec codec(TypeMirror type, boolean reads);

  /** Returns whether the codec is declared to give other bytes each time. */
  boolean isRandomized();

  /** Returns whether a reply of unknown shape has one encoded value for each element. */
  boolean each();

  /** Returns the annotation as messages spell it. */
  String describe();

  /** Returns a type with this coding on it, or on what it holds if it is an Optional. */
  default ValueType on(ValueType type) {
    if (type instanceof ValueType.OptionalOf optional && !optional.value().isPrimitive()) {
      return new ValueType.OptionalOf(type.mirror(), on(optional.value()));
    } else if (type instanceof ValueType.Nothing
        || type instanceof ValueType.Raw
        || type instanceof ValueType.OptionalOf
        || type instanceof ValueType.RangeOf) {
      throw new Refusal(
          Tag.BAD_CODEC,
          "%s cannot apply to %s. Put it on the parameter, method or component that has the value."
              .formatted(describe(), type.name()));
    }
    return new ValueType.Encoded(type, this);
  }
}
