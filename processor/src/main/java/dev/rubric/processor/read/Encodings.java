package dev.rubric.processor.read;

import dev.rubric.processor.catalog.Role;
import dev.rubric.processor.model.Encoding;
import dev.rubric.processor.report.Refusal;
import dev.rubric.processor.report.Tag;
import dev.rubric.processor.template.Placeholder;
import dev.rubric.processor.template.Unit;
import dev.rubric.processor.types.Scalar;
import dev.rubric.processor.types.ValueType;
import java.util.List;
import java.util.Optional;

/** Picks the encoder for a value in a position. */
final class Encodings {
  private Encodings() {}

  /** Returns the stored format of a type, which is the same in every position. */
  static Encoding stored(ValueType type) {
    if (type instanceof ValueType.Encoded encoded) {
      return new Encoding.Coded(encoded.coding().codec(type.mirror(), false), false);
    }
    return type instanceof ValueType.Plain plain
        ? new Encoding.Constant(plain.scalar(), plain.scalar().name())
        : new Encoding.OfEnum();
  }

  /** Takes also whether the value is the whole of its word. */
  static Encoding of(Argument.Hole hole, Position position, boolean whole) {
    ValueType type = hole.ref().type();
    Role role = position.role();
    if (type instanceof ValueType.RangeOf range) {
      return Ranges.encoding(hole.placeholder(), range.value(), position, whole);
    }
    Encoding encoding =
        type instanceof ValueType.Encoded encoded && role.isCompared()
            ? compared(hole.placeholder(), encoded)
            : takesUnit(type) ? time(hole, role) : stored(type);
    boolean mustBePositive = role.time().filter(t -> t.purpose() != Role.Purpose.OTHER).isPresent();
    if (mustBePositive && type.is(Scalar.DURATION)) {
      return new Encoding.Wrapped(true, "positive", encoding, List.of());
    } else if (mustBePositive
        && whole
        && type instanceof ValueType.Plain plain
        && plain.scalar().isNumber()) {
      return new Encoding.Wrapped(true, "positiveNumber", encoding, List.of());
    } else if (role == Role.PATTERN && !whole) {
      return new Encoding.Wrapped(false, "globEscaped", encoding, List.of());
    } else if (whole
        && !position.reserved().isEmpty()
        && (type.is(Scalar.STRING) || type.is(Scalar.BYTES) || type instanceof ValueType.Encoded)) {
      List<String> keywords = position.reserved().stream().sorted().toList();
      return new Encoding.Wrapped(false, "notKeyword", encoding, keywords);
    }
    return encoding;
  }

  /** Returns the name of both the encoder and the decoder of a time as a count. */
  static String counting(Scalar time, Unit unit) {
    return (time == Scalar.INSTANT ? "EPOCH_" : "") + (unit == Unit.SECONDS ? "SECONDS" : "MILLIS");
  }

  static boolean takesUnit(ValueType type) {
    return type instanceof ValueType.RangeOf range
        ? takesUnit(range.value())
        : type instanceof ValueType.Plain plain && plain.scalar().takesUnit();
  }

  private static Encoding compared(Placeholder placeholder, ValueType.Encoded type) {
    if (type.coding().isRandomized()) {
      throw new Refusal(
          Tag.RANDOMIZED_CODEC,
          "The server compares %s with other values, but %s gives other bytes each time, so it would never match. Use a plain id here, and keep the encoded value beside it."
              .formatted(placeholder, type.coding().describe()));
    }
    return new Encoding.Coded(type.coding().codec(type.mirror(), false), true);
  }

  private static Encoding time(Argument.Hole hole, Role role) {
    Placeholder placeholder = hole.placeholder();
    Optional<Unit> unit =
        placeholder.unit().or(() -> role.time().map(time -> Unit.of(time.unit())));
    if (unit.isEmpty() && role == Role.UNKNOWN) {
      throw new Refusal(
          Tag.MISSING_UNIT,
          "%s sends %s, and nothing here fixes its unit. Write %s or %s."
              .formatted(
                  placeholder,
                  hole.ref().type().name(),
                  placeholder.in(Unit.MILLISECONDS),
                  placeholder.in(Unit.SECONDS)));
    } else if (unit.isEmpty()) {
      return stored(hole.ref().type());
    }
    Scalar scalar = ((ValueType.Plain) hole.ref().type()).scalar();
    return new Encoding.Constant(
        scalar, role == Role.BLOCK_S ? "BLOCK_SECONDS" : counting(scalar, unit.get()));
  }
}
