package dev.rubric.support;

import static dev.rubric.support.Encoders.ascii;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rubric.internal.value.FloatingText;
import dev.rubric.internal.value.Numbers;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;

/** The constants of {@link Encoders}, as one class for the same reason as {@link PlainDecoder}. */
enum PlainEncoder implements Encoder<Object> {
  STRING,
  BYTES,
  BOOLEAN,
  PRINTED,
  FLOAT,
  DOUBLE,
  BIG_INTEGER,
  BIG_DECIMAL,
  ENUM;

  /** Returns this as an encoder of the type that its name says. */
  @SuppressWarnings("unchecked")
  <T> Encoder<T> typed() {
    return (Encoder<T>) this;
  }

  @Override
  public byte[] encode(Object value) {
    return switch (this) {
      case STRING -> utf8((String) value);
      case BYTES -> ((byte[]) value).clone();
      case BOOLEAN -> ascii((Boolean) value ? "1" : "0");
      case PRINTED -> ascii(value.toString());
      case FLOAT -> ascii(FloatingText.of(((Float) value).floatValue()));
      case DOUBLE -> ascii(FloatingText.of(((Double) value).doubleValue()));
      case BIG_INTEGER -> plain(new BigDecimal((BigInteger) value));
      case BIG_DECIMAL -> plain((BigDecimal) value);
      case ENUM -> utf8(((Enum<?>) value).name());
    };
  }

  private static byte[] utf8(String text) {
    try {
      // The encoder is several times faster on an array than on a wrapped String.
      ByteBuffer encoded = UTF_8.newEncoder().encode(CharBuffer.wrap(text.toCharArray()));
      byte[] bytes = new byte[encoded.remaining()];
      encoded.get(bytes);
      return bytes;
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
