package dev.rubric.processor.read;

import dev.rubric.processor.replies.Shape;
import dev.rubric.processor.report.Refusal;
import dev.rubric.processor.report.Tag;
import dev.rubric.processor.types.TypeNames;
import dev.rubric.processor.types.ValueType;

/** Refuses a reply that cannot fill one of the types whose parts have a fixed meaning. */
final class FixedShapes {
  private FixedShapes() {}

  static void requirePair(ValueType.EntryOf entry, ReplyForm form) {
    Shape shape = form.shape();
    boolean isPair =
        shape instanceof Shape.StreamEntry
            || (shape instanceof Shape.Tuple tuple && tuple.elements().size() == 2);
    if (shape != Shape.Scalar.ANY
        && !(isPair && fits(entry.key(), form.at(0)) && fits(entry.value(), form.at(1)))) {
      throw new Refusal(
          Tag.UNSUPPORTED_RESULT,
          "%s cannot hold %s. Use it for a pair, with a plain type for a string and a List for a list."
              .formatted(entry.name(), shape.describe()));
    }
  }

  /** A geohash is a number too, and would pass for the distance. */
  static void requireDistanceAndPoint(ValueType.RecordOf record, ReplyForm form) {
    if (TypeNames.qualified(record.mirror()).equals("dev.rubric.GeoHit")
        && form.shape() instanceof Shape.Tuple
        && !(form.at(1).shape() == Shape.Scalar.NUMBER
            && form.at(2).shape() instanceof Shape.Tuple)) {
      throw new Refusal(
          Tag.UNSUPPORTED_RESULT,
          "GeoHit takes a search with WITHDIST and WITHCOORD, and without WITHHASH. For others use a Map, or a record of your own.");
    }
  }

  private static boolean fits(ValueType type, ReplyForm form) {
    ValueType value = type.unwrapped();
    return form.shape() == Shape.Scalar.ANY
        || value instanceof ValueType.Raw
        || value.isWord() == (form.shape() instanceof Shape.Scalar);
  }
}
