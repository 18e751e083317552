package dev.rubric.processor.model;

import java.util.Optional;
import javax.lang.model.type.TypeMirror;

/** A codec that generated code uses. */
public sealed interface Codec {
  /** Returns the boxed type of the values. */
  TypeMirror type();

  /** Returns the name of the bound value that it needs, if any. */
  Optional<String> boundValue();

  /** The bound value of this name. */
  record Named(TypeMirror type, String name) implements Codec {
    @Override
    public Optional<String> boundValue() {
      return Optional.of(name);
    }
  }

  /** JSON, by the bound mapper if there is one. */
  record Json(TypeMirror type, Optional<String> boundValue) implements Codec {}
}
