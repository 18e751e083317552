package dev.rubric.internal.dsl;

import dev.rubric.support.Encoder;
import dev.rubric.support.Encoders;
import dev.rubric.support.TimeEncoders;
import java.math.BigDecimal;
import java.math.BigInteger;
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
import java.util.Map;
import java.util.UUID;

/** Picks the encoder of generated code by a value's class. */
public final class Scalars {
  public static final Encoder<Object> ANY = Scalars::encode;

  private static final Map<Class<?>, Encoder<Object>> BY_CLASS =
      Map.ofEntries(
          entry(byte[].class, Encoders.BYTES),
          entry(Boolean.class, Encoders.BOOLEAN),
          entry(Byte.class, Encoders.BYTE),
          entry(Short.class, Encoders.SHORT),
          entry(Integer.class, Encoders.INT),
          entry(Long.class, Encoders.LONG),
          entry(Float.class, Encoders.FLOAT),
          entry(Double.class, Encoders.DOUBLE),
          entry(BigInteger.class, Encoders.BIG_INTEGER),
          entry(BigDecimal.class, Encoders.BIG_DECIMAL),
          entry(UUID.class, Encoders.UUID),
          entry(Instant.class, TimeEncoders.INSTANT),
          entry(Duration.class, TimeEncoders.DURATION),
          entry(Period.class, TimeEncoders.PERIOD),
          entry(LocalDate.class, TimeEncoders.LOCAL_DATE),
          entry(LocalTime.class, TimeEncoders.LOCAL_TIME),
          entry(LocalDateTime.class, TimeEncoders.LOCAL_DATE_TIME),
          entry(OffsetTime.class, TimeEncoders.OFFSET_TIME),
          entry(OffsetDateTime.class, TimeEncoders.OFFSET_DATE_TIME),
          entry(ZonedDateTime.class, TimeEncoders.ZONED_DATE_TIME),
          entry(Year.class, TimeEncoders.YEAR),
          entry(YearMonth.class, TimeEncoders.YEAR_MONTH),
          entry(MonthDay.class, TimeEncoders.MONTH_DAY));

  private Scalars() {}

  private static byte[] encode(Object value) {
    if (value instanceof String text) {
      return Encoders.STRING.encode(text);
    }
    if (value instanceof Enum<?> constant) {
      return Encoders.ENUM.encode(constant);
    }
    Encoder<Object> encoder = BY_CLASS.get(value.getClass());
    if (encoder == null) {
      String way = value instanceof Iterable ? "spread it with args or keys" : "use a Codec";
      throw new IllegalArgumentException(
          "is a " + value.getClass().getTypeName() + ", which is no plain value: " + way);
    }
    return encoder.encode(value);
  }

  private static <T> Map.Entry<Class<?>, Encoder<Object>> entry(Class<T> type, Encoder<T> encoder) {
    return Map.entry(type, value -> encoder.encode(type.cast(value)));
  }
}
