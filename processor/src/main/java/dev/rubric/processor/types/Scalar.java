package dev.rubric.processor.types;

import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The types that are one word on the wire. Each is named as its encoder and decoder are. */
public enum Scalar {
  STRING("java.lang.String"),
  BYTES("byte[]"),
  BOOLEAN("java.lang.Boolean"),
  BYTE("java.lang.Byte"),
  SHORT("java.lang.Short"),
  INT("java.lang.Integer"),
  LONG("java.lang.Long"),
  FLOAT("java.lang.Float"),
  DOUBLE("java.lang.Double"),
  BIG_INTEGER("java.math.BigInteger"),
  BIG_DECIMAL("java.math.BigDecimal"),
  UUID("java.util.UUID"),
  INSTANT("java.time.Instant"),
  DURATION("java.time.Duration"),
  PERIOD("java.time.Period"),
  LOCAL_DATE("java.time.LocalDate"),
  LOCAL_TIME("java.time.LocalTime"),
  LOCAL_DATE_TIME("java.time.LocalDateTime"),
  OFFSET_TIME("java.time.OffsetTime"),
  OFFSET_DATE_TIME("java.time.OffsetDateTime"),
  ZONED_DATE_TIME("java.time.ZonedDateTime"),
  YEAR("java.time.Year"),
  YEAR_MONTH("java.time.YearMonth"),
  MONTH_DAY("java.time.MonthDay");

  private static final Map<String, Scalar> BY_CLASS =
      Arrays.stream(values()).collect(Collectors.toMap(each -> each.className, each -> each));

  private final String className;

  Scalar(String className) {
    this.className = className;
  }

  static Optional<Scalar> named(String className) {
    return Optional.ofNullable(BY_CLASS.get(className));
  }

  public String className() {
    return className;
  }

  public boolean isTime() {
    return className.startsWith("java.time.");
  }

  /** Returns whether the type can be sent as a count of seconds or milliseconds. */
  public boolean takesUnit() {
    return this == INSTANT || this == DURATION;
  }

  public boolean isInteger() {
    return this == BYTE || this == SHORT || this == INT || this == LONG || this == BIG_INTEGER;
  }

  public boolean isNumber() {
    return isInteger() || this == FLOAT || this == DOUBLE || this == BIG_DECIMAL;
  }
}
