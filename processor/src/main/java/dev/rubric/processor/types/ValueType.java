package dev.rubric.processor.types;

import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;

/** A Java type, sorted by what can be done with it. */
public sealed interface ValueType {
  TypeMirror mirror();

  default boolean isPrimitive() {
    return mirror().getKind().isPrimitive();
  }

  /** Returns whether a value is one word on the wire. */
  default boolean isWord() {
    return this instanceof Plain || this instanceof EnumOf || this instanceof Encoded;
  }

  default boolean is(Scalar scalar) {
    return this instanceof Plain plain && plain.scalar() == scalar;
  }

  /** Returns what this Optional holds, or this type if it is no Optional. */
  default ValueType unwrapped() {
    return this instanceof OptionalOf optional ? optional.value() : this;
  }

  /** Returns whether this is a record or a Scored: several words, of which each has its place. */
  default boolean isCompound() {
    return this instanceof RecordOf || this instanceof ScoredOf;
  }

  /** Returns the type as messages spell it. */
  default String name() {
    return TypeNames.simple(mirror());
  }

  /** A scalar, boxed or not. */
  record Plain(TypeMirror mirror, Scalar scalar) implements ValueType {}

  record EnumOf(DeclaredType mirror) implements ValueType {}

  /** An Optional, or with a primitive {@code value} an OptionalLong or its like. */
  record OptionalOf(TypeMirror mirror, ValueType value) implements ValueType {}

  /** An array, or any subtype of Collection. */
  record Many(TypeMirror mirror, ValueType element) implements ValueType {}

  /** Any subtype of Map. */
  record MapOf(TypeMirror mirror, ValueType key, ValueType value) implements ValueType {}

  record ScoredOf(TypeMirror mirror, ValueType member) implements ValueType {}

  /** A record. {@link TypeSolver#components} looks inside, since a record may hold itself. */
  record RecordOf(DeclaredType mirror) implements ValueType {
    public boolean isStreamEntry() {
      return TypeNames.qualified(mirror).equals("dev.rubric.StreamEntry");
    }
  }

  /** A value that a codec makes into one word, unless a spread or a reply takes it apart. */
  record Encoded(ValueType plain, Coding coding) implements ValueType {
    @Override
    public TypeMirror mirror() {
      return plain.mirror();
    }
  }

  /** A RangeEnd. */
  record RangeOf(TypeMirror mirror, ValueType value) implements ValueType {}

  /** A Map.Entry. */
  record EntryOf(TypeMirror mirror, ValueType key, ValueType value) implements ValueType {}

  /** A java.util.stream.Stream. */
  record StreamOf(TypeMirror mirror, ValueType element) implements ValueType {}

  /** A CompletableFuture, a CompletionStage or Reactor's Mono. */
  record FutureOf(TypeMirror mirror, ValueType value) implements ValueType {
    static final String MONO = "reactor.core.publisher.Mono";

    public boolean isMono() {
      return TypeNames.qualified(mirror).equals(MONO);
    }
  }

  /** {@code Reply}. */
  record Raw(TypeMirror mirror) implements ValueType {}

  /** {@code void} or {@code Void}. */
  record Nothing(TypeMirror mirror) implements ValueType {}

  /** Any other type. A placeholder may still follow its getters. */
  record Other(TypeMirror mirror) implements ValueType {}
}
