package dev.rubric.testing.mock;

import dev.rubric.support.Encoders;
import java.math.BigDecimal;
import java.util.UUID;

/** Single values, as a repository would have stored them. */
final class Plain {
  private Plain() {}

  static byte[] bytes(Object value) {
    if (value instanceof byte[] bytes) {
      return bytes.clone();
    } else if (value instanceof Boolean flag) {
      return Encoders.BOOLEAN.encode(flag);
    } else if (value instanceof Double number) {
      return Encoders.DOUBLE.encode(number);
    } else if (value instanceof Float number) {
      return Encoders.FLOAT.encode(number);
    } else if (value instanceof BigDecimal number) {
      return Encoders.BIG_DECIMAL.encode(number);
    } else if (value instanceof Enum<?> constant) {
      return Encoders.ENUM.encode(constant);
    } else if (value instanceof CharSequence
        || value instanceof Character
        || value instanceof Number
        || value instanceof UUID
        || value.getClass().getPackageName().equals("java.time")) {
      return Encoders.STRING.encode(value.toString());
    }
    throw new IllegalArgumentException(
        "The mock cannot send a "
            + value.getClass().getName()
            + ". Give the text or the bytes that Redis would hold.");
  }
}
