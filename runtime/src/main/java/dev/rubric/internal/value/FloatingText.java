package dev.rubric.internal.value;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.function.Predicate;

/**
 * The stored text of a float or double: its exact value, rounded half-even to the fewest digits
 * that read back the same. {@code Double.toString} cannot serve, since its digits changed in JDK 19
 * and such text may be part of a key.
 */
public final class FloatingText {
  /** Below this, whole numbers are exact doubles and no two decimals share a double. */
  private static final double FIFTEEN_DIGITS = 1e15;

  private FloatingText() {}

  public static String of(double value) {
    if (value == 0 || !Double.isFinite(value)) {
      return special(value);
    }
    // Both operands of the division are exact, so it rounds just as parsing the digits would.
    double power = 1;
    for (int scale = 0; scale <= 22 && Math.abs(value * power) < FIFTEEN_DIGITS; scale++) {
      double digits = Math.rint(value * power);
      if (digits / power == value) {
        return scale == 0
            ? Long.toString((long) digits)
            : spell(BigDecimal.valueOf((long) digits, scale));
      }
      power *= 10;
    }
    int fewest = Math.abs(value) < Double.MIN_NORMAL ? 1 : 15;
    return shortest(value, fewest, text -> Double.parseDouble(text) == value);
  }

  public static String of(float value) {
    if (value == 0 || !Float.isFinite(value)) {
      return special(value);
    }
    int fewest = Math.abs(value) < Float.MIN_NORMAL ? 1 : 6;
    return shortest(value, fewest, text -> Float.parseFloat(text) == value);
  }

  /** A shorter spelling than {@code fewest} digits, if there is one, shows as trailing zeros. */
  private static String shortest(double value, int fewest, Predicate<String> readsBack) {
    BigDecimal exact = new BigDecimal(value);
    for (int digits = fewest; ; digits++) {
      String text =
          spell(exact.round(new MathContext(digits, RoundingMode.HALF_EVEN)).stripTrailingZeros());
      if (readsBack.test(text)) {
        return text;
      }
    }
  }

  private static String spell(BigDecimal number) {
    int exponent = number.precision() - number.scale() - 1;
    if (exponent >= -6 && exponent < 21) {
      return number.toPlainString();
    }
    return number.scaleByPowerOfTen(-exponent).toPlainString()
        + (exponent < 0 ? "e" : "e+")
        + exponent;
  }

  private static String special(double value) {
    if (Double.isNaN(value)) {
      throw new IllegalArgumentException("is NaN, which Redis cannot store");
    }
    return (Math.copySign(1, value) < 0 ? "-" : "") + (value == 0 ? "0" : "inf");
  }
}
