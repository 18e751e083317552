package dev.rubric.internal.value;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rubric.Reply;
import dev.rubric.ReplyMappingException;
import dev.rubric.support.Decoder;
import dev.rubric.support.Mismatch;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * Reads a reply so that its RESP2 and RESP3 forms give the same value. Each method takes the name
 * of the type being read, for the {@link Mismatch} that it may throw.
 */
public final class Replies {
  private Replies() {}

  /** Decodes outside a call, where no runtime stands ready to report a mismatch. */
  public static <T> T read(Reply reply, Decoder<T> decoder) {
    try {
      return decoder.decode(reply);
    } catch (Mismatch e) {
      throw new ReplyMappingException("Cannot convert: " + e.getMessage() + ".", null);
    }
  }

  public static byte[] bytes(Reply reply, String type) {
    return reply instanceof Reply.Bulk bulk ? bulk.bytes() : text(reply, type).getBytes(UTF_8);
  }

  public static String text(Reply reply, String type) {
    if (reply instanceof Reply.Bulk bulk) {
      // The decoder's own estimate can fall short above 16 MiB, and it then doubles the buffer.
      CharBuffer chars = CharBuffer.allocate(bulk.bytes().length);
      if (UTF_8.newDecoder().decode(ByteBuffer.wrap(bulk.bytes()), chars, true).isError()) {
        throw mismatch("a string that is not UTF-8", type);
      }
      return chars.flip().toString();
    } else if (reply instanceof Reply.Status status) {
      return status.text();
    } else if (reply instanceof Reply.Int integer) {
      return Long.toString(integer.value());
    } else if (reply instanceof Reply.Decimal decimal) {
      return decimal.text();
    } else if (reply instanceof Reply.Bool bool) {
      return bool.value() ? "1" : "0";
    }
    throw mismatch(reply, type);
  }

  public static boolean toBoolean(Reply reply) {
    if (reply instanceof Reply.Int count && count.value() >= 0) {
      return count.value() > 0;
    } else if (reply instanceof Reply.Nil) {
      return false;
    }
    String word =
        reply instanceof Reply.Bulk bulk
            ? new String(bulk.bytes(), ISO_8859_1)
            : text(reply, "boolean");
    return switch (word) {
      case "1", "true", "OK" -> true;
      case "0", "false" -> false;
      default -> throw mismatch("neither a count nor OK, 1, 0, true or false", "boolean");
    };
  }

  /** Returns the elements of an array or set, a map's keys and values in turn, or none for nil. */
  public static List<Reply> elements(Reply reply, String type) {
    if (reply instanceof Reply.Array array) {
      return array.elements();
    } else if (reply instanceof Reply.Pairs pairs) {
      return pairs.keysAndValues();
    } else if (reply instanceof Reply.Members members) {
      return members.elements();
    } else if (reply instanceof Reply.Nil) {
      return List.of();
    }
    throw mismatch(reply, type);
  }

  /** Returns keys and values in turn, from a map, a flat array or an array of pairs. */
  public static List<Reply> keysAndValues(Reply reply, String type) {
    List<Reply> elements = elements(reply, type);
    if (!isNested(elements)) {
      if (elements.size() % 2 != 0) {
        throw mismatch("a list of odd length", type);
      }
      return elements;
    }
    List<Reply> flat = new ArrayList<>(elements.size() * 2);
    for (Reply element : elements) {
      if (!(element instanceof Reply.Array pair) || pair.elements().size() != 2) {
        throw mismatch("a list of lists that are not pairs", type);
      }
      flat.add(pair.elements().get(0));
      flat.add(pair.elements().get(1));
    }
    return flat;
  }

  /** Returns an array of pairs, from a map, a flat array or an array of pairs. */
  public static Reply paired(Reply reply, String type) {
    if (isNested(elements(reply, type))) {
      return reply;
    }
    List<Reply> flat = keysAndValues(reply, type);
    List<Reply> pairs = new ArrayList<>(flat.size() / 2);
    for (int i = 0; i < flat.size(); i += 2) {
      pairs.add(new Reply.Array(List.of(flat.get(i), flat.get(i + 1))));
    }
    return new Reply.Array(pairs);
  }

  /** Returns whether the reply is nil or an aggregate with nothing in it. */
  public static boolean isEmpty(Reply reply) {
    return (reply instanceof Reply.Nil || isAggregate(reply)) && elements(reply, "").isEmpty();
  }

  public static Mismatch mismatch(Reply reply, String type) {
    return mismatch(describe(reply), type);
  }

  public static Mismatch mismatch(String found, String type) {
    return new Mismatch("the reply is " + found + ", which " + type + " cannot hold");
  }

  /** A key is never an array, so the first element tells the two layouts apart. */
  private static boolean isNested(List<Reply> elements) {
    return !elements.isEmpty() && elements.get(0) instanceof Reply.Array;
  }

  private static boolean isAggregate(Reply reply) {
    return reply instanceof Reply.Array
        || reply instanceof Reply.Pairs
        || reply instanceof Reply.Members;
  }

  private static String describe(Reply reply) {
    if (reply instanceof Reply.Nil) {
      return "nil";
    } else if (reply instanceof Reply.Failure) {
      return "an error";
    } else if (reply instanceof Reply.Int || reply instanceof Reply.Bool) {
      return "an integer";
    }
    return isAggregate(reply) ? "a list" : "a string";
  }
}
