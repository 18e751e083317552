package dev.rubric;

import java.util.Arrays;
import java.util.List;

/**
 * A reply as the server sent it. RESP2 has no booleans, decimals, maps or sets: it sends integers,
 * strings and arrays in their place.
 */
public sealed interface Reply {
  /** The absent value. */
  Reply NIL = new Nil();

  /** The absent value, in any of the protocol's spellings. */
  record Nil() implements Reply {}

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
