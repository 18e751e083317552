package dev.rubric.internal.value;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.rubric.Reply;
import dev.rubric.support.Mismatch;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Locale;

/** Reads numbers, which come as integers, doubles or text. An integer is never cut or rounded. */
public final class Numbers {
  /** Converting a number takes quadratic time, and a short exponent can stand for a huge one. */
  public static final int MAX_DIGITS = 10_000;

  private static final int DIGITS_THAT_FIT_LONG = 18;

  private Numbers() {}

  public static long toLong(Reply reply, long min, long max, String type) {
    long value = reply instanceof Reply.Int integer ? integer.value() : parseLong(reply, type);
    if (value < min || value > max) {
      throw outOfRange(type);
    }
    return value;
  }

  public static double toDouble(Reply reply) {
    if (reply instanceof Reply.Int integer) {
      return (double) integer.value();
    }
    return floating(reply, "double", false);
  }

  public static float toFloat(Reply reply) {
    return (float) floating(reply, "float", true);
  }

  public static BigDecimal toBigDecimal(Reply reply, String type) {
    BigDecimal number;
    try {
      number = new BigDecimal(text(reply, type));
    } catch (NumberFormatException e) {
      throw notNumeric(type);
    }
    if (isTooLong(number)) {
      throw tooLong();
    }
    return number;
  }

  public static BigInteger toBigInteger(Reply reply, String type) {
    try {
      return toBigDecimal(reply, type).toBigIntegerExact();
    } catch (ArithmeticException e) {
      throw Replies.mismatch("a number with a fraction", type);
    }
  }

  /** Returns whether the number's plain spelling has more than {@link #MAX_DIGITS} digits. */
  public static boolean isTooLong(BigDecimal number) {
    long whole = Math.max(1, (long) number.precision() - number.scale());
    return whole + Math.max(0, number.scale()) > MAX_DIGITS;
  }

  private static long parseLong(Reply reply, String type) {
    if (reply instanceof Reply.Bulk bulk) {
      byte[] bytes = bulk.bytes();
      int start = bytes.length > 0 && bytes[0] == '-' ? 1 : 0;
      int end = Math.min(bytes.length, start + DIGITS_THAT_FIT_LONG);
      long value = 0;
      int at = start;
      while (at < end && bytes[at] >= '0' && bytes[at] <= '9') {
        value = value * 10 + (bytes[at++] - '0');
      }
      if (at == bytes.length && at > start) {
        return start == 0 ? value : -value;
      }
    }
    // Redis spells a large whole score with an exponent.
    BigInteger value = toBigInteger(reply, type);
    if (value.bitLength() >= Long.SIZE) {
      throw outOfRange(type);
    }
    return value.longValue();
  }

  private static double floating(Reply reply, String type, boolean single) {
    String text = text(reply, type);
    if (!isDecimal(text)) {
      return switch (text.toLowerCase(Locale.ROOT)) {
        case "inf", "+inf", "infinity", "+infinity" -> Double.POSITIVE_INFINITY;
        case "-inf", "-infinity" -> Double.NEGATIVE_INFINITY;
        case "nan", "-nan" -> Double.NaN;
        default -> throw notNumeric(type);
      };
    }
    double value;
    try {
      value = single ? Float.parseFloat(text) : Double.parseDouble(text);
    } catch (NumberFormatException e) {
      throw notNumeric(type);
    }
    if (Double.isInfinite(value)) {
      throw outOfRange(type);
    }
    return value;
  }

  /** Java's parser also takes blanks, hexadecimal and suffixes, so that "3d" would be a number. */
  private static boolean isDecimal(String text) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if ((c < '0' || c > '9') && c != '.' && c != '-' && c != '+' && c != 'e' && c != 'E') {
        return false;
      }
    }
    return true;
  }

  private static String text(Reply reply, String type) {
    if (reply instanceof Reply.Decimal decimal) {
      return decimal.text();
    }
    byte[] bytes = Replies.bytes(reply, type);
    if (bytes.length > MAX_DIGITS + "-.".length()) {
      throw tooLong();
    }
    return new String(bytes, ISO_8859_1);
  }

  private static Mismatch notNumeric(String type) {
    return Replies.mismatch("text that is not a decimal number", type);
  }

  private static Mismatch outOfRange(String type) {
    return new Mismatch("the reply is a number outside the range of " + type);
  }

  private static Mismatch tooLong() {
    return new Mismatch("the reply is longer than the " + MAX_DIGITS + " digits a number may have");
  }
}
