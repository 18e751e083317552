package dev.rubric.support;

import dev.rubric.Reply;
import dev.rubric.internal.value.Numbers;
import dev.rubric.internal.value.Replies;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The constants of {@link Decoders}. They are one class because a JVM takes a millisecond to link
 * each lambda, used or not, before its first call.
 */
enum PlainDecoder implements Decoder<@Nullable Object> {
  VOID,
  REPLY,
  STRING,
  BYTES,
  BOOLEAN,
  BYTE,
  SHORT,
  INT,
  LONG,
  FLOAT,
  DOUBLE,
  BIG_INTEGER,
  BIG_DECIMAL,
  UUID,
  OPTIONAL_INT,
  OPTIONAL_LONG,
  OPTIONAL_DOUBLE;

  /** Returns this as a decoder of the type that its name says. */
  @SuppressWarnings("unchecked")
  <T extends @Nullable Object> Decoder<T> typed() {
    return (Decoder<T>) this;
  }

  @Override
  @SuppressWarnings("NullAway") // It does not follow a nullable type argument.
  public @Nullable Object decode(Reply reply) {
    return switch (this) {
      case VOID -> null;
      case REPLY -> reply;
      case STRING -> Replies.text(reply, "String");
      case BYTES -> Replies.bytes(reply, "byte[]");
      case BOOLEAN -> Replies.toBoolean(reply);
      case BYTE -> (byte) Numbers.toLong(reply, Byte.MIN_VALUE, Byte.MAX_VALUE, "byte");
      case SHORT -> (short) Numbers.toLong(reply, Short.MIN_VALUE, Short.MAX_VALUE, "short");
      case INT -> toInt(reply);
      case LONG -> toLong(reply);
      case FLOAT -> Numbers.toFloat(reply);
      case DOUBLE -> Numbers.toDouble(reply);
      case BIG_INTEGER -> Numbers.toBigInteger(reply, "BigInteger");
      case BIG_DECIMAL -> Numbers.toBigDecimal(reply, "BigDecimal");
      case UUID -> uuid(reply);
      case OPTIONAL_INT -> reply.isNil() ? OptionalInt.empty() : OptionalInt.of(toInt(reply));
      case OPTIONAL_LONG -> reply.isNil() ? OptionalLong.empty() : OptionalLong.of(toLong(reply));
      case OPTIONAL_DOUBLE ->
          reply.isNil() ? OptionalDouble.empty() : OptionalDouble.of(Numbers.toDouble(reply));
    };
  }

  private static int toInt(Reply reply) {
    return (int) Numbers.toLong(reply, Integer.MIN_VALUE, Integer.MAX_VALUE, "int");
  }

  private static long toLong(Reply reply) {
    return Numbers.toLong(reply, Long.MIN_VALUE, Long.MAX_VALUE, "long");
  }

  private static UUID uuid(Reply reply) {
    String text = Replies.text(reply, "UUID");
    try {
      UUID uuid = java.util.UUID.fromString(text);
      // The parser also takes short groups and signs, as in "1-2-3-4-+5".
      if (uuid.toString().equalsIgnoreCase(text)) {
        return uuid;
      }
    } catch (IllegalArgumentException e) {
      // Its message holds the value.
    }
    throw Replies.mismatch("text of another form", "UUID");
  }
}
