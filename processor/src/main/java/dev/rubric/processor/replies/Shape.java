package dev.rubric.processor.replies;

import java.util.List;

/** What a reply that is no error looks like, under both RESP2 and RESP3. */
public sealed interface Shape {
  /** The reply in a few words, for messages: "a list", "a string or nil". */
  String describe();

  /** Returns this shape without the nil that may come in its place. */
  default Shape present() {
    return this instanceof Maybe maybe ? maybe.value() : this;
  }

  /** Returns whether the reply is a run of pairs, which the protocols may lay out differently. */
  default boolean isPairs() {
    return this instanceof MapOf || this instanceof Scored;
  }

  /** Returns a collection's element, the two halves of a pair, or the parts of a tuple. */
  default List<Shape> parts() {
    if (this instanceof ListOf list) {
      return List.of(list.element());
    } else if (this instanceof SetOf set) {
      return List.of(set.element());
    } else if (this instanceof MapOf map) {
      return List.of(map.key(), map.value());
    } else if (this instanceof Scored) {
      return List.of(Scalar.STRING, Scalar.NUMBER);
    } else if (this instanceof StreamEntry) {
      return List.of(Scalar.STREAM_ID, new MapOf(Scalar.STRING, Scalar.STRING, Layout.FLAT));
    }
    return this instanceof Tuple tuple ? tuple.elements() : List.of();
  }

  /** A single value. */
  enum Scalar implements Shape {
    /** The status OK, and no other. */
    OK("OK"),
    /** A status that carries news, such as TYPE's. */
    STATUS("a status"),
    INTEGER("an integer"),
    /** An integer that is a position, so that 0 does not mean "no". */
    INDEX("a position"),
    /** 0 or 1. A module may send a RESP3 boolean instead. */
    FLAG("0 or 1"),
    /** Whatever was stored, or a name. */
    STRING("a string"),
    /** Bytes that are no text. */
    BYTES("bytes"),
    /** A number that may have a fraction: text, or under RESP3 perhaps a double. */
    NUMBER("a number"),
    /** Text that holds an unsigned 64-bit integer. */
    CURSOR("a cursor"),
    STREAM_ID("a stream id"),
    /** Seconds to live; -1 for no expiry and -2 for no key, as with the next three. */
    TTL_S("a time to live in seconds"),
    TTL_MS("a time to live in milliseconds"),
    EXPIRY_AT_S("a Unix time in seconds"),
    EXPIRY_AT_MS("a Unix time in milliseconds"),
    /** A length of time that is never negative. */
    DURATION_S("a number of seconds"),
    DURATION_MS("a number of milliseconds"),
    /** Anything, nil included. */
    ANY("any reply");

    private final String description;

    Scalar(String description) {
      this.description = description;
    }

    /** Returns whether the value can be a number. */
    public boolean mayBeNumber() {
      return this != OK && this != STATUS && this != BYTES && this != STREAM_ID;
    }

    /** Returns whether -1 and -2 stand for no expiry and no key. */
    public boolean isExpiry() {
      return this == TTL_S || this == TTL_MS || this == EXPIRY_AT_S || this == EXPIRY_AT_MS;
    }

    @Override
    public String describe() {
      return description;
    }
  }

  /** How "nothing" is sent, and what it means. */
  enum Absence {
    NIL,
    /** Nil, which says that the write happened: {@code SET k v NX GET}. */
    NIL_MEANS_SUCCESS,
    /** An empty array: {@code ZPOPMIN} without a count. */
    EMPTY
  }

  /** How a run of pairs is laid out. */
  enum Layout {
    /** Flat under RESP2, a map under RESP3: HGETALL. */
    FLAT_OR_MAP,
    /** Flat under RESP2, an array for each pair under RESP3: ZRANGE WITHSCORES. */
    FLAT_OR_NESTED,
    /** An array for each pair under RESP2, a map under RESP3: XREAD. */
    NESTED_OR_MAP,
    /** Flat under both: a page of HSCAN. */
    FLAT,
    /** An array for each pair under both: ZMPOP. */
    NESTED
  }

  /** A value or nothing. */
  record Maybe(Shape value, Absence absence) implements Shape {
    @Override
    public String describe() {
      return value.describe() + (absence == Absence.EMPTY ? " or nothing" : " or nil");
    }
  }

  /** Any number of elements. */
  record ListOf(Shape element) implements Shape {
    @Override
    public String describe() {
      return "a list";
    }
  }

  /** Distinct elements in no order: a set under RESP3. */
  record SetOf(Shape element) implements Shape {
    @Override
    public String describe() {
      return "a set";
    }
  }

  /** Keys with their values. */
  record MapOf(Shape key, Shape value, Layout layout) implements Shape {
    /** Returns whether the keys are the names of fields, by which a record is filled. */
    public boolean hasNames() {
      return layout == Layout.FLAT_OR_MAP || layout == Layout.FLAT;
    }

    @Override
    public String describe() {
      return "a map";
    }
  }

  /** Members, each followed by its score. */
  record Scored(Layout layout) implements Shape {
    @Override
    public String describe() {
      return "members with scores";
    }
  }

  /** An array whose elements differ. Those after the first {@code required} may be missing. */
  record Tuple(List<Shape> elements, int required) implements Shape {
    @Override
    public String describe() {
      return "an array of " + elements.size() + " parts";
    }
  }

  /** A stream's entry: its id, then a flat array of fields and values, or nil if it was deleted. */
  record StreamEntry(boolean mayBeDeleted) implements Shape {
    @Override
    public String describe() {
      return "a stream entry";
    }
  }
}
