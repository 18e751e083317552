package dev.rubric.support;

import dev.rubric.Reply;
import dev.rubric.internal.value.Replies;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The replies for one record, by the position of its components. */
public final class Row {
  private final String type;
  private final String[] components;

  /** Null where the hash has no such field, or the array ended early. */
  private final @Nullable Reply[] replies;

  private Row(String type, String[] components) {
    this.type = type;
    this.components = components;
    this.replies = new Reply[components.length];
  }

  /** Reads a record from fields named as its components, ignoring others. No field is absent. */
  public static <T> Decoder<T> fromHash(
      String type, List<String> components, Function<Row, T> constructor) {
    String[] names = components.toArray(new String[0]);
    byte[][] fields = new byte[names.length][];
    for (int i = 0; i < names.length; i++) {
      fields[i] = Request.literal(names[i]);
    }
    return new Absentable<>(
        Replies::isEmpty,
        reply -> {
          List<Reply> flat = present(Replies.keysAndValues(reply, type), type);
          Row row = new Row(type, names);
          int expected = 0;
          for (int i = 0; i < flat.size(); i += 2) {
            int component = find(fields, Replies.bytes(flat.get(i), type), expected);
            if (component >= 0) {
              row.replies[component] = flat.get(i + 1);
              expected = component + 1;
            }
          }
          return row.construct(constructor);
        });
  }

  /**
   * Reads a record by position. An empty array is absent. A short one lacks the last components,
   * since Lua ends an array at its first nil.
   */
  public static <T> Decoder<T> fromArray(
      String type, List<String> components, Function<Row, T> constructor) {
    String[] names = components.toArray(new String[0]);
    return new Absentable<>(
        Replies::isEmpty,
        reply -> {
          List<Reply> elements = present(Replies.elements(reply, type), type);
          if (elements.size() > names.length) {
            throw Replies.mismatch("a list of " + elements.size(), type);
          }
          Row row = new Row(type, names);
          for (int i = 0; i < elements.size(); i++) {
            row.replies[i] = elements.get(i);
          }
          return row.construct(constructor);
        });
  }

  /** Reads a component that must be there. */
  public <T> T required(int component, Decoder<T> decoder) {
    if (replies[component] == null) {
      throw new Mismatch("the reply has no value for " + name(component));
    }
    return get(component, decoder);
  }

  /** Reads a component that is null if absent. */
  public <T> @Nullable T orNull(int component, Decoder<T> decoder) {
    Reply reply = replies[component];
    return reply == null || Absentable.isAbsent(decoder, reply) ? null : get(component, decoder);
  }

  /** Reads a component whose decoder has a value for nil, such as an empty list. */
  public <T extends @Nullable Object> T get(int component, Decoder<T> decoder) {
    Reply reply = replies[component];
    try {
      return decoder.decode(reply == null ? Reply.NIL : reply);
    } catch (Mismatch e) {
      throw new Mismatch("for " + name(component) + ", " + e.getMessage());
    }
  }

  private <T> T construct(Function<Row, T> constructor) {
    try {
      return constructor.apply(this);
    } catch (Mismatch e) {
      throw e;
    } catch (RuntimeException e) {
      // Only the class is told, as the message of a failed validation tends to hold the value.
      throw new Mismatch("the constructor of " + type + " threw " + e.getClass().getName());
    }
  }

  private String name(int component) {
    return type + "." + components[component];
  }

  private static List<Reply> present(List<Reply> elements, String type) {
    if (elements.isEmpty()) {
      throw Replies.mismatch("empty", "a non-null " + type);
    }
    return elements;
  }

  /** A small hash keeps the order in which it was written, so the first guess is mostly right. */
  private static int find(byte[][] fields, byte[] field, int guess) {
    if (guess < fields.length && Arrays.equals(fields[guess], field)) {
      return guess;
    }
    for (int i = 0; i < fields.length; i++) {
      if (Arrays.equals(fields[i], field)) {
        return i;
      }
    }
    return -1;
  }
}
