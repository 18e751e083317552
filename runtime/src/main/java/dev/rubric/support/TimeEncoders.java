package dev.rubric.support;

import static dev.rubric.support.Encoders.ascii;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.MonthDay;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.Period;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.TemporalAccessor;
import java.util.Locale;

/** The encoders of times. Their bytes are stored in users' databases and never change. */
public final class TimeEncoders {
  /** ISO-8601, as in {@code 2027-01-02T08:30:00Z}. */
  public static final Encoder<Instant> INSTANT = TimeEncoders::iso;

  /** ISO-8601, as in {@code PT1M30S}. */
  public static final Encoder<Duration> DURATION = TimeEncoders::iso;

  /** ISO-8601, as in {@code P1Y2M}. */
  public static final Encoder<Period> PERIOD = TimeEncoders::iso;

  /** ISO-8601, as in {@code 2027-01-02}. */
  public static final Encoder<LocalDate> LOCAL_DATE = TimeEncoders::iso;

  /** ISO-8601, as in {@code 08:30}. */
  public static final Encoder<LocalTime> LOCAL_TIME = TimeEncoders::iso;

  /** ISO-8601, as in {@code 2027-01-02T08:30}. */
  public static final Encoder<LocalDateTime> LOCAL_DATE_TIME = TimeEncoders::iso;

  /** ISO-8601, as in {@code 08:30+01:00}. */
  public static final Encoder<OffsetTime> OFFSET_TIME = TimeEncoders::iso;

  /** ISO-8601, as in {@code 2027-01-02T08:30+01:00}. */
  public static final Encoder<OffsetDateTime> OFFSET_DATE_TIME = TimeEncoders::iso;

  /** ISO-8601, as in {@code 2027-01-02T08:30+01:00[Europe/Paris]}. */
  public static final Encoder<ZonedDateTime> ZONED_DATE_TIME = TimeEncoders::iso;

  /** ISO-8601, as in {@code 2027}. */
  public static final Encoder<Year> YEAR = formatted("uuuu");

  /** ISO-8601, as in {@code 2027-01}. */
  public static final Encoder<YearMonth> YEAR_MONTH = formatted("uuuu-MM");

  /** ISO-8601, as in {@code --01-02}. */
  public static final Encoder<MonthDay> MONTH_DAY = TimeEncoders::iso;

  /** Whole seconds, rounded up. */
  public static final Encoder<Duration> SECONDS = value -> ascii(Long.toString(ceil(value, 1)));

  /** Whole milliseconds, rounded up. */
  public static final Encoder<Duration> MILLIS = value -> ascii(Long.toString(ceil(value, 1000)));

  /**
   * Seconds to block, rounded up to a millisecond. The least is two milliseconds, because older
   * servers round 0.001 down to zero and then block for ever.
   */
  public static final Encoder<Duration> BLOCK_SECONDS =
      value ->
          Encoders.BIG_DECIMAL.encode(
              BigDecimal.valueOf(Math.max(2, ceil(value, 1000)), 3).stripTrailingZeros());

  /** Whole seconds since 1970, rounded down. */
  public static final Encoder<Instant> EPOCH_SECONDS =
      value -> ascii(Long.toString(value.getEpochSecond()));

  /** Whole milliseconds since 1970, rounded down. */
  public static final Encoder<Instant> EPOCH_MILLIS =
      value ->
          ascii(Long.toString(count(value.getEpochSecond(), 1000, value.getNano() / 1_000_000)));

  private TimeEncoders() {}

  /** Returns an encoder for an expiry or block time, which refuses zero and less. */
  public static Encoder<Duration> positive(Encoder<Duration> encoder) {
    return value -> {
      requirePositive(!value.isZero() && !value.isNegative());
      return encoder.encode(value);
    };
  }

  /** Returns an encoder for an expiry or block time given as a number, which refuses the same. */
  public static <T extends Number> Encoder<T> positiveNumber(Encoder<T> encoder) {
    return value -> {
      requirePositive(value.doubleValue() > 0);
      return encoder.encode(value);
    };
  }

  private static void requirePositive(boolean positive) {
    if (!positive) {
      throw new IllegalArgumentException(
          "must be above zero, since less would expire at once or block for ever");
    }
  }

  private static long ceil(Duration value, int perSecond) {
    int nanosPerUnit = 1_000_000_000 / perSecond;
    return count(
        value.getSeconds(), perSecond, (value.getNano() + nanosPerUnit - 1) / nanosPerUnit);
  }

  private static long count(long seconds, int perSecond, int rest) {
    try {
      return Math.addExact(Math.multiplyExact(seconds, perSecond), rest);
    } catch (ArithmeticException e) {
      throw new IllegalArgumentException("is too large for a 64-bit count of its unit");
    }
  }

  private static byte[] iso(Object value) {
    return ascii(value.toString());
  }

  /** For types whose own text, outside the years 1000 to 9999, is not ISO-8601. */
  private static <T extends TemporalAccessor> Encoder<T> formatted(String pattern) {
    DateTimeFormatter format = DateTimeFormatter.ofPattern(pattern, Locale.ROOT);
    return value -> ascii(format.format(value));
  }
}
