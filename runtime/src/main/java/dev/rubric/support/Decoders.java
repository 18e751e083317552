package dev.rubric.support;

import dev.rubric.Reply;
import dev.rubric.Scored;
import dev.rubric.internal.value.Numbers;
import dev.rubric.internal.value.Replies;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The decoders of plain values, and the ways to combine decoders. One of a plain value refuses nil
 * unless it says otherwise. Collections keep the server's order and cannot be modified.
 */
public final class Decoders {
  /** Ignores the reply. */
  public static final Decoder<@Nullable Void> VOID = PlainDecoder.VOID.typed();

  /** Gives the reply as it is, even nil. */
  public static final Decoder<Reply> REPLY = PlainDecoder.REPLY.typed();

  /** Reads UTF-8, and refuses anything else. */
  public static final Decoder<String> STRING = PlainDecoder.STRING.typed();

  /** Gives the reply's own bytes. */
  public static final Decoder<byte[]> BYTES = PlainDecoder.BYTES.typed();

  /** Reads a count, OK, 1, 0, true or false. Nil is false. */
  public static final Decoder<Boolean> BOOLEAN = PlainDecoder.BOOLEAN.typed();

  /** Reads a whole number in range. */
  public static final Decoder<Byte> BYTE = PlainDecoder.BYTE.typed();

  /** Reads a whole number in range. */
  public static final Decoder<Short> SHORT = PlainDecoder.SHORT.typed();

  /** Reads a whole number in range. */
  public static final Decoder<Integer> INT = PlainDecoder.INT.typed();

  /** Reads a whole number in range. */
  public static final Decoder<Long> LONG = PlainDecoder.LONG.typed();

  /** Reads a number as the nearest float. */
  public static final Decoder<Float> FLOAT = PlainDecoder.FLOAT.typed();

  /** Reads a number as the nearest double. */
  public static final Decoder<Double> DOUBLE = PlainDecoder.DOUBLE.typed();

  /** Reads a whole number. */
  public static final Decoder<BigInteger> BIG_INTEGER = PlainDecoder.BIG_INTEGER.typed();

  /** Reads a finite number. */
  public static final Decoder<BigDecimal> BIG_DECIMAL = PlainDecoder.BIG_DECIMAL.typed();

  /** Reads the canonical text, in either case. */
  public static final Decoder<UUID> UUID = PlainDecoder.UUID.typed();

  /** Reads an int. Nil is empty. */
  public static final Decoder<OptionalInt> OPTIONAL_INT = PlainDecoder.OPTIONAL_INT.typed();

  /** Reads a long. Nil is empty. */
  public static final Decoder<OptionalLong> OPTIONAL_LONG = PlainDecoder.OPTIONAL_LONG.typed();

  /** Reads a double. Nil is empty. */
  public static final Decoder<OptionalDouble> OPTIONAL_DOUBLE =
      PlainDecoder.OPTIONAL_DOUBLE.typed();

  private Decoders() {}

  /** Reads the exact name of one of an enum's constants. */
  public static <E extends Enum<E>> Decoder<E> enumOf(String type, E[] constants) {
    Map<String, E> byName = new HashMap<>();
    for (E constant : constants) {
      byName.put(constant.name(), constant);
    }
    return reply -> {
      E constant = byName.get(Replies.text(reply, type));
      if (constant == null) {
        throw new Mismatch("the reply names no constant of " + type);
      }
      return constant;
    };
  }

  /** Gives null for what is absent. */
  @SuppressWarnings("NullAway") // It does not follow a nullable type argument into a lambda.
  public static <T> Decoder<@Nullable T> nullable(Decoder<T> decoder) {
    return reply -> Absentable.isAbsent(decoder, reply) ? null : decoder.decode(reply);
  }

  /** Gives an empty Optional for what is absent. */
  public static <T> Decoder<Optional<T>> optional(Decoder<T> decoder) {
    return reply ->
        Absentable.isAbsent(decoder, reply) ? Optional.empty() : Optional.of(decoder.decode(reply));
  }

  /** Reads each element. Nil is empty. */
  public static <E extends @Nullable Object> Decoder<List<E>> list(Decoder<E> element) {
    return reply -> {
      List<Reply> replies = Replies.elements(reply, "List");
      List<E> list = new ArrayList<>(replies.size());
      decodeInto(list, replies, element);
      return Collections.unmodifiableList(list);
    };
  }

  /** Reads each element. Nil is empty. */
  public static <E extends @Nullable Object> Decoder<Set<E>> set(Decoder<E> element) {
    return reply -> {
      List<Reply> replies = Replies.elements(reply, "Set");
      Set<E> set = new LinkedHashSet<>(capacity(replies.size()));
      decodeInto(set, replies, element);
      return Collections.unmodifiableSet(set);
    };
  }

  /** Reads a map, a flat array or an array of pairs. Nil is empty. */
  public static <K, V extends @Nullable Object> Decoder<Map<K, V>> map(
      Decoder<K> key, Decoder<V> value) {
    return reply -> {
      List<Reply> flat = Replies.keysAndValues(reply, "Map");
      Map<K, V> map = new LinkedHashMap<>(capacity(flat.size() / 2));
      for (int i = 0; i < flat.size(); i += 2) {
        map.put(key.decode(flat.get(i)), value.decode(flat.get(i + 1)));
      }
      return Collections.unmodifiableMap(map);
    };
  }

  /** Reads one member and its score. An empty array is absent. */
  public static <T> Decoder<Scored<T>> scored(Decoder<T> member) {
    return new Absentable<>(
        Replies::isEmpty,
        reply -> {
          List<Reply> pair = Replies.keysAndValues(reply, "Scored");
          if (pair.size() != 2) {
            throw Replies.mismatch(pair.size() / 2 + " members", "one Scored");
          }
          return new Scored<>(member.decode(pair.get(0)), Numbers.toDouble(pair.get(1)));
        });
  }

  /** Reads a key and its value. An empty array is absent. */
  public static <K, V extends @Nullable Object> Decoder<Map.Entry<K, V>> entry(
      Decoder<K> key, Decoder<V> value) {
    return new Absentable<>(
        Replies::isEmpty,
        reply -> {
          List<Reply> pair = Replies.elements(reply, "Map.Entry");
          if (pair.size() != 2) {
            throw Replies.mismatch("a list of " + pair.size(), "Map.Entry");
          }
          return new AbstractMap.SimpleImmutableEntry<>(
              key.decode(pair.get(0)), value.decode(pair.get(1)));
        });
  }

  /** Shows the decoder an array of pairs, where one protocol would send them flat or as a map. */
  public static <T> Decoder<T> paired(Decoder<T> decoder) {
    return reply -> decoder.decode(Replies.paired(reply, "a list of pairs"));
  }

  /** Shows the decoder a flat array, where one protocol would send an array of pairs. */
  public static <T extends @Nullable Object> Decoder<T> flat(Decoder<T> decoder) {
    return reply -> decoder.decode(new Reply.Array(Replies.keysAndValues(reply, "a flat list")));
  }

  /** Shows the decoder the entries of the one stream that XREAD was asked for, or nil. */
  public static <T> Decoder<T> onlyStream(Decoder<T> decoder) {
    return reply -> {
      List<Reply> streams = Replies.keysAndValues(reply, "the entries of a stream");
      return decoder.decode(streams.isEmpty() ? Reply.NIL : streams.get(1));
    };
  }

  /** Hides the nils that XCLAIM gives for deleted entries before Redis 7, and no longer after. */
  public static <T> Decoder<T> withoutNils(Decoder<T> decoder) {
    return reply -> {
      List<Reply> elements = new ArrayList<>(Replies.elements(reply, "List"));
      elements.removeIf(Reply::isNil);
      return decoder.decode(new Reply.Array(elements));
    };
  }

  /** Reads the last reply of several commands. */
  public static <T extends @Nullable Object> Decoder<T> last(Decoder<T> decoder) {
    return reply -> {
      List<Reply> replies = Replies.elements(reply, "several replies");
      return decoder.decode(replies.get(replies.size() - 1));
    };
  }

  private static <E extends @Nullable Object> void decodeInto(
      Collection<E> into, List<Reply> replies, Decoder<E> element) {
    for (Reply reply : replies) {
      into.add(element.decode(reply));
    }
  }

  private static int capacity(int entries) {
    return entries + entries / 3 + 1;
  }
}
