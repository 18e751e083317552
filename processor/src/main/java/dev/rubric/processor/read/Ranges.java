package dev.rubric.processor.read;

import dev.rubric.processor.catalog.Role;
import dev.rubric.processor.grammar.Match;
import dev.rubric.processor.model.Encoding;
import dev.rubric.processor.report.Refusal;
import dev.rubric.processor.report.Tag;
import dev.rubric.processor.template.Placeholder;
import dev.rubric.processor.template.Unit;
import dev.rubric.processor.types.Scalar;
import dev.rubric.processor.types.ValueType;
import java.util.Optional;
import java.util.Set;

/** Picks the encoder of a RangeEnd, by the kind of range and the end that it stands at. */
final class Ranges {
  private static final Set<String> REVERSED =
      Set.of("ZREVRANGEBYSCORE", "ZREVRANGEBYLEX", "XREVRANGE");

  /** Where a word stands in a range. */
  enum End {
    NONE,
    LOWER,
    UPPER,
    /** An optional REV decides. */
    EITHER
  }

  private Ranges() {}

  static End end(Match match, int index) {
    if (!isEnd(match.role(index))) {
      return End.NONE;
    } else if (match.mayHave("REV") != match.alwaysHas("REV")) {
      return End.EITHER;
    }
    boolean reversed = match.alwaysHas("REV") || REVERSED.contains(match.name());
    return isEnd(match.role(index - 1)) == reversed ? End.LOWER : End.UPPER;
  }

  static Encoding encoding(
      Placeholder placeholder, ValueType value, Position position, boolean whole) {
    if (position.end() == End.NONE || !whole) {
      throw refusal(
          placeholder,
          "is a whole word at the end of a range of scores, members or stream ids. Use a plain value here; ZRANGE needs BYSCORE or BYLEX");
    } else if (position.end() == End.EITHER) {
      throw refusal(
          placeholder,
          "must know which end it is, and the optional REV swaps them. Write a method for each order");
    }
    boolean isTime = Encodings.takesUnit(value);
    Optional<Unit> unit = placeholder.unit();
    String factory;
    boolean fits;
    if (position.role() == Role.SCORE_BOUND) {
      factory = "score";
      fits =
          (value instanceof ValueType.Plain plain && plain.scalar().isNumber())
              || (isTime && unit.isPresent());
    } else if (position.role() == Role.STREAM_BOUND) {
      factory = "streamId";
      unit = unit.or(() -> Optional.of(Unit.MILLISECONDS));
      fits =
          value.is(Scalar.STRING)
              || value.is(Scalar.LONG)
              || (value.is(Scalar.INSTANT) && unit.get() == Unit.MILLISECONDS);
    } else {
      factory = "lex";
      fits = value.isWord();
    }
    if (!fits) {
      throw refusal(
          placeholder,
          "cannot hold %s here. A score is a number or a time with a unit, a stream id is a String or a long or Instant in ms, and a member is any plain value"
              .formatted(value.name()));
    }
    Encoding inner =
        isTime && unit.isPresent() && value instanceof ValueType.Plain time
            ? new Encoding.Constant(time.scalar(), Encodings.counting(time.scalar(), unit.get()))
            : Encodings.stored(value);
    return new Encoding.Range(factory, inner, position.end() == End.UPPER);
  }

  private static boolean isEnd(Role role) {
    return role == Role.SCORE_BOUND || role == Role.LEX_BOUND || role == Role.STREAM_BOUND;
  }

  private static Refusal refusal(Placeholder placeholder, String rule) {
    return new Refusal(Tag.BAD_RANGE, placeholder + " is a RangeEnd, which " + rule + ".");
  }
}
