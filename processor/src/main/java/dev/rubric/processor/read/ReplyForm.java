package dev.rubric.processor.read;

import dev.rubric.processor.grammar.Match;
import dev.rubric.processor.template.Unit;
import dev.rubric.processor.types.ValueType;
import java.util.Optional;

/**
 * What decoding needs to know of a reply beyond the declared type.
 *
 * @param unit present if the reply counts a time
 */
record ReplyForm(Layout layout, Optional<Unit> unit) {
  /** A script's reply, or a part of any other. */
  static final ReplyForm PLAIN = new ReplyForm(Layout.PLAIN, Optional.empty());

  enum Layout {
    /** A record is read by position. */
    PLAIN,
    /** Pairs, which one protocol nests and the other may not. */
    PAIRS,
    /** Fields and values that a user stored. A record is read by name. */
    HASH,
    /** A value for each field that the command names. */
    PER_FIELD,
    /** The server's own named values, at any depth. */
    NAMED,
    /** Stream entries: an id, and then a hash. */
    ENTRIES,
    /** Pairs of a stream and its entries. */
    STREAMS
  }

  static ReplyForm of(Match match) {
    Unit unit =
        switch (match.name()) {
          case "TTL", "HTTL", "EXPIRETIME", "HEXPIRETIME", "OBJECT IDLETIME", "LASTSAVE" ->
              Unit.SECONDS;
          case "PTTL", "HPTTL", "PEXPIRETIME", "HPEXPIRETIME" -> Unit.MILLISECONDS;
          default -> null;
        };
    return new ReplyForm(layout(match), Optional.ofNullable(unit));
  }

  boolean isPairs() {
    return layout == Layout.PAIRS || layout == Layout.HASH || layout == Layout.STREAMS;
  }

  boolean namesComponents() {
    return layout == Layout.HASH || layout == Layout.PER_FIELD || layout == Layout.NAMED;
  }

  /** Returns the form of this reply's elements. */
  ReplyForm element() {
    return switch (layout) {
      case NAMED, ENTRIES -> this;
      case STREAMS -> new ReplyForm(Layout.ENTRIES, unit);
      case PLAIN, PAIRS, HASH, PER_FIELD -> new ReplyForm(Layout.PLAIN, unit);
    };
  }

  /** Returns the form of a record's component. A record inside an entry is the entry's hash. */
  ReplyForm component(ValueType type) {
    ValueType value = type.unwrapped();
    return layout == Layout.ENTRIES && value instanceof ValueType.RecordOf
        ? new ReplyForm(Layout.HASH, unit)
        : element();
  }

  private static Layout layout(Match match) {
    return switch (match.name()) {
      case "HGETALL" -> Layout.HASH;
      case "HMGET", "ZMSCORE", "SMISMEMBER" -> Layout.PER_FIELD;
      case "CONFIG GET", "XINFO STREAM", "XINFO GROUPS", "XINFO CONSUMERS" -> Layout.NAMED;
      case "XRANGE", "XREVRANGE", "XCLAIM", "XAUTOCLAIM" -> Layout.ENTRIES;
      case "XREAD", "XREADGROUP" -> Layout.STREAMS;
      case "ZPOPMIN", "ZPOPMAX", "PUBSUB NUMSUB", "PUBSUB SHARDNUMSUB" -> Layout.PAIRS;
      default ->
          match.alwaysHas("WITHSCORES") || match.alwaysHas("WITHVALUES")
              ? Layout.PAIRS
              : Layout.PLAIN;
    };
  }
}
