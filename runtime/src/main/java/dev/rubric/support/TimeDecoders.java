package dev.rubric.support;

import dev.rubric.Reply;
import dev.rubric.internal.value.Replies;
import java.time.DateTimeException;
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
import java.util.function.Function;
import java.util.function.LongFunction;

/** The decoders of times. Each refuses nil. */
public final class TimeDecoders {
  /** Reads ISO-8601. */
  public static final Decoder<Instant> INSTANT = iso("Instant", Instant::parse);

  /** Reads ISO-8601. */
  public static final Decoder<Duration> DURATION = iso("Duration", Duration::parse);

  /** Reads ISO-8601. */
  public static final Decoder<Period> PERIOD = iso("Period", Period::parse);

  /** Reads ISO-8601. */
  public static final Decoder<LocalDate> LOCAL_DATE = iso("LocalDate", LocalDate::parse);

  /** Reads ISO-8601. */
  public static final Decoder<LocalTime> LOCAL_TIME = iso("LocalTime", LocalTime::parse);

  /** Reads ISO-8601. */
  public static final Decoder<LocalDateTime> LOCAL_DATE_TIME =
      iso("LocalDateTime", LocalDateTime::parse);

  /** Reads ISO-8601. */
  public static final Decoder<OffsetTime> OFFSET_TIME = iso("OffsetTime", OffsetTime::parse);

  /** Reads ISO-8601. */
  public static final Decoder<OffsetDateTime> OFFSET_DATE_TIME =
      iso("OffsetDateTime", OffsetDateTime::parse);

  /** Reads ISO-8601. */
  public static final Decoder<ZonedDateTime> ZONED_DATE_TIME =
      iso("ZonedDateTime", ZonedDateTime::parse);

  /** Reads ISO-8601. */
  public static final Decoder<Year> YEAR = iso("Year", Year::parse);

  /** Reads ISO-8601. */
  public static final Decoder<YearMonth> YEAR_MONTH = iso("YearMonth", YearMonth::parse);

  /** Reads ISO-8601. */
  public static final Decoder<MonthDay> MONTH_DAY = iso("MonthDay", MonthDay::parse);

  /** Reads the reply of TTL and its kin. */
  public static final Decoder<Duration> SECONDS = counted("Duration", Duration::ofSeconds);

  /** Reads the reply of PTTL and its kin. */
  public static final Decoder<Duration> MILLIS = counted("Duration", Duration::ofMillis);

  /** Reads the reply of EXPIRETIME and its kin. */
  public static final Decoder<Instant> EPOCH_SECONDS = counted("Instant", Instant::ofEpochSecond);

  /** Reads the reply of PEXPIRETIME and its kin. */
  public static final Decoder<Instant> EPOCH_MILLIS = counted("Instant", Instant::ofEpochMilli);

  private TimeDecoders() {}

  private static <T> Decoder<T> iso(String type, Function<String, T> parser) {
    return reply -> {
      try {
        return parser.apply(Replies.text(reply, type));
      } catch (DateTimeException | ArithmeticException e) {
        throw new Mismatch("the reply is not the ISO-8601 text of " + type);
      }
    };
  }

  /** A negative count is no time: -1 says that nothing expires, and -2 that nothing is there. */
  private static <T> Decoder<T> counted(String type, LongFunction<T> ofCount) {
    return new Absentable<>(
        reply -> reply instanceof Reply.Nil || Decoders.LONG.decode(reply) < 0,
        reply -> {
          long count = Decoders.LONG.decode(reply);
          if (count < 0) {
            throw Replies.mismatch("that the key is missing or never expires", type);
          }
          return ofCount.apply(count);
        });
  }
}
