package dev.rubric.processor.model;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import java.util.List;

/** A decoder of the runtime. */
public sealed interface Decoding {
  /** A constant of {@code Decoders}, or of {@code TimeDecoders}. */
  record Constant(boolean ofTime, String name) implements Decoding {}

  /** A factory of {@code Decoders} that takes other decoders. */
  record Combined(String factory, List<Decoding> parts) implements Decoding {
    public Combined(String factory, Decoding... parts) {
      this(factory, List.of(parts));
    }
  }

  record OfEnum(ClassName type) implements Decoding {}

  /** A codec, with what errors call its type. */
  record Coded(Codec codec, String typeName) implements Decoding {}

  /** A record, from a hash by name or from an array by position. */
  record OfRecord(TypeName type, boolean byName, List<Component> components) implements Decoding {}

  /** One component of a record, with its boxed type. */
  record Component(String name, TypeName type, Decoding decoding, IfAbsent ifAbsent) {}

  /** What an absent value becomes. */
  enum IfAbsent {
    /** An error: the type is primitive. */
    REFUSE,
    NULL,
    /** What its decoder makes of nil, such as an empty list. */
    DECODE
  }
}
