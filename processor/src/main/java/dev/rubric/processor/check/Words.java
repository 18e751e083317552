package dev.rubric.processor.check;

import dev.rubric.processor.replies.Shape;
import dev.rubric.processor.types.Scalar;
import dev.rubric.processor.types.ValueType;

/** Which one-word types can hold which single values. */
final class Words {
  private Words() {}

  /** Returns false where every such reply would throw, or would give a value that misleads. */
  static boolean holds(ValueType type, Shape.Scalar shape) {
    if (shape == Shape.Scalar.STRING || type.is(Scalar.BYTES)) {
      return true;
    }
    if (!(type instanceof ValueType.Plain plain)) {
      return shape == Shape.Scalar.OK || shape == Shape.Scalar.STATUS;
    }
    Scalar scalar = plain.scalar();
    if (scalar == Scalar.STRING) {
      return shape != Shape.Scalar.BYTES;
    } else if (scalar.isNumber() || scalar == Scalar.YEAR) {
      return shape.mayBeNumber();
    }
    return switch (shape) {
      case OK, FLAG, INTEGER -> scalar == Scalar.BOOLEAN;
      case TTL_S, TTL_MS, DURATION_S, DURATION_MS -> scalar == Scalar.DURATION;
      case EXPIRY_AT_S, EXPIRY_AT_MS -> scalar == Scalar.INSTANT;
      default -> false;
    };
  }

  /** Returns a sentence that names the usual types for a reply. */
  static String advice(Shape shape) {
    return "Use " + (shape instanceof Shape.Scalar scalar ? usual(scalar) : usual(shape)) + ".";
  }

  private static String usual(Shape.Scalar shape) {
    return switch (shape) {
      case OK -> "void or boolean";
      case FLAG -> "boolean";
      case INTEGER -> "long";
      case INDEX -> "a whole number: 0 is the first position, and does not mean no";
      case NUMBER -> "double";
      case BYTES -> "byte[]";
      case TTL_S, TTL_MS, DURATION_S, DURATION_MS -> "Duration";
      case EXPIRY_AT_S, EXPIRY_AT_MS -> "Instant";
      case STRING -> "String, or the type that was stored";
      case STATUS, CURSOR, STREAM_ID, ANY -> "String";
    };
  }

  private static String usual(Shape shape) {
    if (shape instanceof Shape.ListOf) {
      return "a List";
    } else if (shape instanceof Shape.SetOf) {
      return "a Set";
    } else if (shape instanceof Shape.MapOf) {
      return "a Map or a record";
    } else if (shape instanceof Shape.Scored) {
      return "a List of Scored";
    }
    return "a record with a component for each part";
  }
}
