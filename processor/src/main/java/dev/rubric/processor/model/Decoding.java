package dev.rubric.processor.model;

import java.util.List;
import javax.lang.model.type.TypeMirror;

/** A decoder of the runtime. */
public sealed interface Decoding {
  /** A constant of {@code Decoders}, or of {@code TimeDecoders}, with the type of its values. */
  record Constant(boolean ofTime, String name, TypeMirror type) implements Decoding {}

  /** A factory of {@code Decoders} that takes other decoders, and a type argument for each. */
  record Combined(String factory, List<Decoding> parts) implements Decoding {
    public Combined(String factory, Decoding... parts) {
      this(factory, List.of(parts));
    }
  }

  record OfEnum(TypeMirror type) implements Decoding {}

  /** A codec, with what errors call its type. */
  record Coded(Codec codec, String typeName) implements Decoding {}

  /** A record, from a hash by name or from an array by position. */
  record OfRecord(TypeMirror type, boolean byName, List<Component> components)
      implements Decoding {}

  /** One component of a record. */
  record Component(String name, Decoding decoding, IfAbsent ifAbsent) {}

  /** What an absent value becomes. */
  enum IfAbsent {
    /** An error: the type is primitive. */
    REFUSE,
    NULL,
    /** What its decoder makes of nil, such as an empty list. */
    DECODE
  }
}
