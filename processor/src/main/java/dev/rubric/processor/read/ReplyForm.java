package dev.rubric.processor.read;

import dev.rubric.processor.grammar.Match;
import dev.rubric.processor.replies.Expected;
import dev.rubric.processor.replies.Replies;
import dev.rubric.processor.replies.Shape;
import dev.rubric.processor.template.Unit;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A reply or a part of one, as far as its shape steers decoding.
 *
 * @param shape without the nil that may come in its place
 * @param perField whether it has a value for each field that the command names, as HMGET's does
 */
record ReplyForm(Shape shape, boolean perField) {
  /** A script's reply, or any other of which nothing is known. */
  static final ReplyForm UNKNOWN = of(Shape.Scalar.ANY);

  static final ReplyForm STREAM_ENTRY = of(new Shape.StreamEntry(true));

  private static final Set<String> PER_FIELD = Set.of("HMGET", "ZMSCORE", "SMISMEMBER");

  static ReplyForm of(Match match) {
    return Replies.of(match) instanceof Expected.Known known
        ? new ReplyForm(of(known.shape()).shape, PER_FIELD.contains(match.name()))
        : UNKNOWN;
  }

  private static ReplyForm of(Shape shape) {
    return shape instanceof Shape.Maybe maybe ? of(maybe.value()) : new ReplyForm(shape, false);
  }

  /** Returns the unit, if the reply counts a time. */
  Optional<Unit> unit() {
    return shape instanceof Shape.Scalar scalar
        ? switch (scalar) {
          case TTL_S, EXPIRY_AT_S, DURATION_S -> Optional.of(Unit.SECONDS);
          case TTL_MS, EXPIRY_AT_MS, DURATION_MS -> Optional.of(Unit.MILLISECONDS);
          default -> Optional.empty();
        }
        : Optional.empty();
  }

  boolean isPairs() {
    return shape.isPairs();
  }

  /** Returns whether this lists a stream's entries, with nil for deleted ones on old servers. */
  boolean hasNilEntries() {
    return shape instanceof Shape.ListOf list
        && list.element() instanceof Shape.Maybe maybe
        && maybe.value() instanceof Shape.StreamEntry;
  }

  /** Returns whether a record is read from this by name, and not by position. */
  boolean namesComponents() {
    return perField || (shape instanceof Shape.MapOf map && map.hasNames());
  }

  /** Returns the form of a list's elements. Those of a run of pairs are the pairs. */
  ReplyForm element() {
    if (shape instanceof Shape.ListOf list) {
      return of(list.element());
    } else if (shape instanceof Shape.SetOf set) {
      return of(set.element());
    } else if (shape instanceof Shape.MapOf map) {
      return of(new Shape.Tuple(List.of(map.key(), map.value()), 2));
    }
    return UNKNOWN;
  }

  /** Returns the form of the values, when the reply is read by key or by name. */
  ReplyForm value() {
    return perField ? element() : element().at(1);
  }

  /** Returns the form of one part, when the reply is read by position. */
  ReplyForm at(int index) {
    if (shape instanceof Shape.Tuple tuple) {
      return index < tuple.elements().size() ? of(tuple.elements().get(index)) : UNKNOWN;
    } else if (shape instanceof Shape.StreamEntry) {
      return index == 1 ? of(shape.parts().get(1)) : UNKNOWN;
    }
    return isPairs() ? element().at(index) : element();
  }
}
