package dev.rubric.processor.model;

import dev.rubric.processor.types.Scalar;
import java.util.List;

/** An encoder of the runtime. */
public sealed interface Encoding {
  /** A constant of {@code Encoders}, or of {@code TimeEncoders}. */
  record Constant(Scalar scalar, String name) implements Encoding {}

  /** The name of an enum's constant. */
  record OfEnum() implements Encoding {}

  /** A codec. Where the server compares values, it must give equal bytes for equal ones. */
  record Coded(Codec codec, boolean compared) implements Encoding {}

  /** A factory of {@code RangeEncoders}. */
  record Range(String factory, Encoding inner, boolean upper) implements Encoding {}

  /** A factory of the same classes that takes an encoder, and then perhaps some words. */
  record Wrapped(boolean ofTime, String factory, Encoding inner, List<String> words)
      implements Encoding {}
}
