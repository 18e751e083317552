package dev.rubric.support;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.rubric.RangeEnd;
import java.util.Arrays;
import java.util.regex.Pattern;

/**
 * The encoders of range ends. Each takes the encoder of the value, and whether the end is the upper
 * one.
 */
public final class RangeEncoders {
  private static final Pattern STREAM_ID = Pattern.compile("\\d{1,20}(-\\d{1,20})?");
  private static final String LAST_SEQUENCE = Long.toUnsignedString(-1);

  private RangeEncoders() {}

  /** Spells {@code 5}, {@code (5}, {@code -inf} or {@code +inf}. */
  public static <T> Encoder<RangeEnd<? extends T>> score(Encoder<T> encoder, boolean upper) {
    return marked(encoder, "", upper ? "+inf" : "-inf");
  }

  /** Spells {@code [a}, {@code (a}, {@code -} or {@code +}. */
  public static <T> Encoder<RangeEnd<? extends T>> lex(Encoder<T> encoder, boolean upper) {
    return marked(encoder, "[", upper ? "+" : "-");
  }

  /** Spells {@code 5-0}, {@code (5-0}, {@code -} or {@code +}. A time stands for all its ids. */
  public static <T> Encoder<RangeEnd<? extends T>> streamId(Encoder<T> encoder, boolean upper) {
    return end -> {
      T value = end.value();
      if (value == null) {
        return Encoders.ascii(upper ? "+" : "-");
      }
      String id = new String(encoder.encode(value), ISO_8859_1);
      if (!STREAM_ID.matcher(id).matches()) {
        throw new IllegalArgumentException("is neither a stream id nor a time since 1970");
      } else if (end.included()) {
        return Encoders.ascii(id);
      }
      // Left to itself, the server would leave out only one id of the millisecond.
      String sequence = id.contains("-") ? "" : "-" + (upper ? "0" : LAST_SEQUENCE);
      return Encoders.ascii("(" + id + sequence);
    };
  }

  private static <T> Encoder<RangeEnd<? extends T>> marked(
      Encoder<T> encoder, String included, String unbounded) {
    return end -> {
      T value = end.value();
      if (value == null) {
        return Encoders.ascii(unbounded);
      }
      byte[] mark = Encoders.ascii(end.included() ? included : "(");
      byte[] bytes = encoder.encode(value);
      byte[] word = Arrays.copyOf(mark, mark.length + bytes.length);
      System.arraycopy(bytes, 0, word, mark.length, bytes.length);
      return word;
    };
  }
}
