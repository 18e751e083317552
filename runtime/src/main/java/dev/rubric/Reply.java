package dev.rubric;

import dev.rubric.internal.value.Replies;
import dev.rubric.support.Decoders;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/**
 * A reply as the server sent it. RESP2 has no booleans, decimals, maps or sets: it sends integers,
 * strings and arrays in their place. The getters hide that difference. They convert as a repository
 * method of that result type would, and throw {@link ReplyMappingException} if the reply does not
 * fit.
 */
public sealed interface Reply {
  /** The absent value. */
  Reply NIL = new Nil();

  /** Returns whether this is the absent value. */
  default boolean isNil() {
    return this instanceof Nil;
  }

  /** Returns a string as UTF-8 text, or the text of a status or number. Nil does not fit. */
  default String asString() {
    return Replies.read(this, Decoders.STRING);
  }

  /** Returns a string's bytes, not copied, or those of a status or number. Nil does not fit. */
  default byte[] asBytes() {
    return Replies.read(this, Decoders.BYTES);
  }

  /** Returns a whole number, however it was sent. Nil does not fit. */
  default long asLong() {
    return Replies.read(this, Decoders.LONG);
  }

  /** Returns a number, however it was sent. Nil does not fit. */
  default double asDouble() {
    return Replies.read(this, Decoders.DOUBLE);
  }

  /** Returns true for a count above zero, OK, 1 and true, and false for zero, false and nil. */
  default boolean asBoolean() {
    return Replies.read(this, Decoders.BOOLEAN);
  }

  /** Returns the elements of an array or set, a map's keys and values in turn, or none for nil. */
  default List<Reply> asList() {
    return Replies.read(this, Decoders.list(Decoders.REPLY));
  }

  /** Returns a map, a flat array or an array of pairs by key, in order. Nil is an empty map. */
  default Map<String, Reply> asMap() {
    return Replies.read(this, Decoders.map(Decoders.STRING, Decoders.REPLY));
  }

  /** The absent value, in any of the protocol's spellings. {@link #NIL} is the only one. */
  final class Nil implements Reply {
    private Nil() {}

    @Override
    public String toString() {
      return "Nil";
    }
  }

  /** A status word such as {@code OK}. */
  record Status(String text) implements Reply {}

  /** An error inside an array. An error that is the whole reply is thrown instead. */
  record Failure(String message) implements Reply {
    /** Returns the message's first word, such as {@code WRONGTYPE}. */
    public String code() {
      int space = message.indexOf(' ');
      return space < 0 ? message : message.substring(0, space);
    }
  }

  /** An integer. */
  record Int(long value) implements Reply {}

  /** A RESP3 boolean. */
  record Bool(boolean value) implements Reply {}

  /** A RESP3 double as the server spelled it, such as {@code 1.5} or {@code -inf}. */
  record Decimal(String text) implements Reply {}

  /** A binary-safe string. The array is not copied. */
  @SuppressWarnings("ArrayRecordComponent")
  record Bulk(byte[] bytes) implements Reply {
    @Override
    public boolean equals(Object other) {
      return other instanceof Bulk bulk && Arrays.equals(bytes, bulk.bytes);
    }

    @Override
    public int hashCode() {
      return Arrays.hashCode(bytes);
    }

    @Override
    public String toString() {
      return "Bulk[" + bytes.length + " bytes]";
    }
  }

  /** An array. */
  record Array(List<Reply> elements) implements Reply {}

  /** A RESP3 set, in the server's order. */
  record Members(List<Reply> elements) implements Reply {}

  /** A RESP3 map, as keys and values in turn, in the server's order. */
  record Pairs(List<Reply> keysAndValues) implements Reply {}
}
