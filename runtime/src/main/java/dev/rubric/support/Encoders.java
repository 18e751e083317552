package dev.rubric.support;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rubric.internal.value.FloatingText;
import dev.rubric.internal.value.Numbers;
import java.io.ByteArrayOutputStream;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.UUID;

/** The encoders of plain values. Their bytes are stored in users' databases and never change. */
public final class Encoders {
  /** UTF-8. Half of a surrogate pair is refused. */
  public static final Encoder<String> STRING = Encoders::utf8;

  /** A copy of the bytes. */
  public static final Encoder<byte[]> BYTES = byte[]::clone;

  /** {@code 1} or {@code 0}. */
  public static final Encoder<Boolean> BOOLEAN = value -> ascii(value ? "1" : "0");

  /** Plain decimal. */
  public static final Encoder<Byte> BYTE = value -> ascii(value.toString());

  /** Plain decimal. */
  public static final Encoder<Short> SHORT = value -> ascii(value.toString());

  /** Plain decimal. */
  public static final Encoder<Integer> INT = value -> ascii(value.toString());

  /** Plain decimal. */
  public static final Encoder<Long> LONG = value -> ascii(value.toString());

  /** The fewest digits that read back as the same float. NaN is refused. */
  public static final Encoder<Float> FLOAT = value -> ascii(FloatingText.of(value.floatValue()));

  /** The fewest digits that read back as the same double. NaN is refused. */
  public static final Encoder<Double> DOUBLE = value -> ascii(FloatingText.of(value));

  /** Plain decimal. */
  public static final Encoder<BigInteger> BIG_INTEGER = value -> plain(new BigDecimal(value));

  /** Plain decimal, with trailing zeros kept. */
  public static final Encoder<BigDecimal> BIG_DECIMAL = Encoders::plain;

  /** The canonical text, in lower case. */
  public static final Encoder<UUID> UUID = value -> ascii(value.toString());

  /** The constant's name. */
  public static final Encoder<Enum<?>> ENUM = value -> utf8(value.name());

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

  private static byte[] utf8(String text) {
    try {
      ByteBuffer bytes = UTF_8.newEncoder().encode(CharBuffer.wrap(text.toCharArray()));
      byte[] exact = new byte[bytes.remaining()];
      bytes.get(exact);
      return exact;
    } catch (CharacterCodingException e) {
      throw new IllegalArgumentException(
          "holds half of a surrogate pair, which UTF-8 cannot store");
    }
  }

  private static byte[] plain(BigDecimal number) {
    if (Numbers.isTooLong(number)) {
      throw new IllegalArgumentException("has more than " + Numbers.MAX_DIGITS + " digits");
    }
    return ascii(number.toPlainString());
  }
}
