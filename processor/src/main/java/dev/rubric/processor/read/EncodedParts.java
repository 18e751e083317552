package dev.rubric.processor.read;

import dev.rubric.processor.replies.Shape;
import dev.rubric.processor.report.Refusal;
import dev.rubric.processor.report.Tag;
import dev.rubric.processor.types.Coding;
import dev.rubric.processor.types.ValueType;
import org.jspecify.annotations.Nullable;

/** Decides which part of a type its codec meets: the whole, or each element. */
final class EncodedParts {
  private EncodedParts() {}

  /** Returns a value as a spread sees it, with the codec on its elements or map values. */
  static Ref ofSpread(Ref ref) {
    if (!(ref.type() instanceof ValueType.Encoded encoded)) {
      return ref;
    }
    Coding coding = encoded.coding();
    ValueType type = encoded;
    if (encoded.plain() instanceof ValueType.Many many) {
      type = new ValueType.Many(many.mirror(), element(many.element(), coding));
    } else if (encoded.plain() instanceof ValueType.MapOf map) {
      type = new ValueType.MapOf(map.mirror(), map.key(), coding.on(map.value()));
    } else if (encoded.plain() instanceof ValueType.ScoredOf scored) {
      type = element(scored, coding);
    }
    return new Ref(ref.expr(), ref.name(), type, ref.passed());
  }

  /** Returns a type with its codec on the parts that are single strings in a reply of this form. */
  static ValueType ofReply(ValueType type, ReplyForm form) {
    if (type instanceof ValueType.OptionalOf optional) {
      return new ValueType.OptionalOf(type.mirror(), ofReply(optional.value(), form));
    }
    if (!(type instanceof ValueType.Encoded encoded)) {
      return type;
    }
    boolean unknown = form.shape() == Shape.Scalar.ANY;
    if (form.shape() == Shape.Scalar.STRING
        || form.shape() == Shape.Scalar.BYTES
        || (unknown && !encoded.coding().each())) {
      return type;
    }
    ValueType parts =
        form.shape() instanceof Shape.Scalar && !unknown ? null : parts(encoded, form);
    if (parts == null) {
      throw new Refusal(
          Tag.BAD_CODEC,
          "%s decodes one string at a time, but the reply for %s is %s. Return a List or Map, put it on a record's component, or remove it."
              .formatted(
                  encoded.coding().describe(),
                  type.name(),
                  unknown ? "said to have many" : form.shape().describe()));
    }
    return parts;
  }

  private static @Nullable ValueType parts(ValueType.Encoded encoded, ReplyForm form) {
    Coding coding = encoded.coding();
    ValueType plain = encoded.plain();
    if (plain instanceof ValueType.Many many) {
      ValueType element = many.element();
      boolean isPair =
          element instanceof ValueType.ScoredOf || element instanceof ValueType.EntryOf;
      return form.isPairs() && !isPair
          ? null
          : new ValueType.Many(plain.mirror(), inner(element, coding, form.element()));
    } else if (plain instanceof ValueType.MapOf map) {
      return form.shape() instanceof Shape.Scored
          ? new ValueType.MapOf(plain.mirror(), coding.on(map.key()), map.value())
          : new ValueType.MapOf(
              plain.mirror(), map.key(), inner(map.value(), coding, form.value()));
    } else if (plain instanceof ValueType.EntryOf entry) {
      return new ValueType.EntryOf(
          plain.mirror(), entry.key(), inner(entry.value(), coding, form.at(1)));
    }
    return plain instanceof ValueType.ScoredOf ? element(plain, coding) : null;
  }

  /** Where nothing more is known, the codec goes no deeper. */
  private static ValueType inner(ValueType type, Coding coding, ReplyForm form) {
    return form.shape() == Shape.Scalar.ANY
        ? element(type, coding)
        : ofReply(coding.on(type), form);
  }

  private static ValueType element(ValueType type, Coding coding) {
    return type instanceof ValueType.ScoredOf scored
        ? new ValueType.ScoredOf(type.mirror(), coding.on(scored.member()))
        : coding.on(type);
  }
}
