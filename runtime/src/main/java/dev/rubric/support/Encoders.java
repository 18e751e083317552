package dev.rubric.support;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.UUID;

/** The encoders of plain values. Their bytes are stored in users' databases and never change. */
public final class Encoders {
  /** UTF-8. Half of a surrogate pair is refused. */
  public static final Encoder<String> STRING = PlainEncoder.STRING.typed();

  /** A copy of the bytes. */
  public static final Encoder<byte[]> BYTES = PlainEncoder.BYTES.typed();

  /** {@code 1} or {@code 0}. */
  public static final Encoder<Boolean> BOOLEAN = PlainEncoder.BOOLEAN.typed();

  /** Plain decimal. */
  public static final Encoder<Byte> BYTE = PlainEncoder.PRINTED.typed();

  /** Plain decimal. */
  public static final Encoder<Short> SHORT = PlainEncoder.PRINTED.typed();

  /** Plain decimal. */
  public static final Encoder<Integer> INT = PlainEncoder.PRINTED.typed();

  /** Plain decimal. */
  public static final Encoder<Long> LONG = PlainEncoder.PRINTED.typed();

  /** The fewest digits that read back as the same float. NaN is refused. */
  public static final Encoder<Float> FLOAT = PlainEncoder.FLOAT.typed();

  /** The fewest digits that read back as the same double. NaN is refused. */
  public static final Encoder<Double> DOUBLE = PlainEncoder.DOUBLE.typed();

  /** Plain decimal. */
  public static final Encoder<BigInteger> BIG_INTEGER = PlainEncoder.BIG_INTEGER.typed();

  /** Plain decimal, with trailing zeros kept. */
  public static final Encoder<BigDecimal> BIG_DECIMAL = PlainEncoder.BIG_DECIMAL.typed();

  /** The canonical text, in lower case. */
  public static final Encoder<UUID> UUID = PlainEncoder.PRINTED.typed();

  /** The constant's name. */
  public static final Encoder<Enum<?>> ENUM = PlainEncoder.ENUM.typed();

  private static final String GLOB_SYNTAX = "\\*?[]^-";

  private Encoders() {}

  /** Returns an encoder for part of a glob pattern, in which the value matches only itself. */
  public static <T> Encoder<T> globEscaped(Encoder<T> encoder) {
    return value -> {
      byte[] bytes = encoder.encode(value);
      ByteArrayOutputStream escaped = new ByteArrayOutputStream(bytes.length);
      for (byte b : bytes) {
        if (GLOB_SYNTAX.indexOf(b) >= 0) {
          escaped.write('\\');
        }
        escaped.write(b);
      }
      return escaped.toByteArray();
    };
  }

  /** Returns an encoder that refuses these keywords, which the server would obey in its place. */
  public static <T> Encoder<T> notKeyword(Encoder<T> encoder, String... keywords) {
    return value -> {
      byte[] bytes = encoder.encode(value);
      for (String keyword : keywords) {
        if (bytes.length == keyword.length()
            && keyword.equalsIgnoreCase(new String(bytes, ISO_8859_1))) {
          throw new IllegalArgumentException("spells an option of the command, not a value");
        }
      }
      return bytes;
    };
  }

  static byte[] ascii(String text) {
    return text.getBytes(ISO_8859_1);
  }
}
