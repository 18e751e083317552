package dev.rubric.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.rubric.Reply;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.DayOfWeek;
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
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.HexFormat;
import java.util.Random;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** These bytes are in users' databases. An expected value here must never change. */
class StoredFormatsTest {
  @ParameterizedTest
  @CsvSource({
    "0.0, 0",
    "-0.0, -0",
    "1.0, 1",
    "-12.5, -12.5",
    "0.1, 0.1",
    "0.30000000000000004, 0.30000000000000004",
    "1.0E-6, 0.000001",
    "1.0E-7, 1e-7",
    "1.0E7, 10000000",
    "1.0E15, 1000000000000000",
    "9007199254740993, 9007199254740992",
    "1.0E20, 100000000000000000000",
    "1.0E21, 1e+21",
    "2.0E23, 2e+23",
    "1.0E23, 1e+23",
    "2.82879384806159E17, 282879384806159000",
    "1.7976931348623157E308, 1.7976931348623157e+308",
    "2.2250738585072014E-308, 2.2250738585072014e-308",
    "4.9E-324, 5e-324",
    "Infinity, inf",
    "-Infinity, -inf"
  })
  void doubles(double value, String stored) {
    pin(Encoders.DOUBLE, Decoders.DOUBLE, value, stored);
  }

  @ParameterizedTest
  @CsvSource({
    "0.1, 0.1",
    "3.0, 3",
    "16777216, 16777216",
    "1.0E10, 10000000000",
    "1.1754944E-38, 1.1754944e-38",
    "3.4028235E38, 3.4028235e+38",
    "1.4E-45, 1e-45",
    "-Infinity, -inf"
  })
  void floats(float value, String stored) {
    pin(Encoders.FLOAT, Decoders.FLOAT, value, stored);
  }

  @Test
  void everyDoubleGetsTheFewestDigitsThatReadBack() {
    Random random = new Random(7);
    for (int i = 0; i < 20_000; i++) {
      double value =
          i % 2 == 0
              ? Double.longBitsToDouble(random.nextLong())
              : (random.nextLong() >> random.nextInt(64)) / Math.pow(10, random.nextInt(25));
      if (Double.isFinite(value)) {
        BigDecimal exact = new BigDecimal(value);
        BigDecimal expected;
        int digits = 0;
        do {
          expected = exact.round(new MathContext(++digits, RoundingMode.HALF_EVEN));
        } while (Double.parseDouble(expected.toString()) != value);
        assertThat(new BigDecimal(text(Encoders.DOUBLE, value))).isEqualByComparingTo(expected);
      }
      float single = Float.intBitsToFloat(random.nextInt());
      if (!Float.isNaN(single)) {
        assertThat(Decoders.FLOAT.decode(new Reply.Bulk(Encoders.FLOAT.encode(single))))
            .isEqualTo(single);
      }
    }
  }

  @Test
  void plainValues() {
    pin(Encoders.STRING, Decoders.STRING, "", "");
    assertThat(HexFormat.of().formatHex(Encoders.STRING.encode("é\0😀\uFFFD")))
        .isEqualTo("c3a900f09f9880efbfbd");
    pin(Encoders.BOOLEAN, Decoders.BOOLEAN, true, "1");
    pin(Encoders.BOOLEAN, Decoders.BOOLEAN, false, "0");
    pin(Encoders.BYTE, Decoders.BYTE, Byte.MIN_VALUE, "-128");
    pin(Encoders.SHORT, Decoders.SHORT, Short.MAX_VALUE, "32767");
    pin(Encoders.INT, Decoders.INT, -7, "-7");
    pin(Encoders.LONG, Decoders.LONG, Long.MIN_VALUE, "-9223372036854775808");
    pin(
        Encoders.BIG_INTEGER,
        Decoders.BIG_INTEGER,
        BigInteger.TWO.pow(70),
        "1180591620717411303424");
    pin(Encoders.BIG_DECIMAL, Decoders.BIG_DECIMAL, new BigDecimal("1.50E-7"), "0.000000150");
    pin(Encoders.UUID, Decoders.UUID, new UUID(0xABL, 1), "00000000-0000-00ab-0000-000000000001");
    pin(Encoders.ENUM, Decoders.enumOf("Day", DayOfWeek.values()), DayOfWeek.MONDAY, "MONDAY");
  }

  @Test
  void timesWithoutUnit() {
    LocalDateTime local = LocalDateTime.of(2027, 1, 2, 8, 30);
    ZoneOffset east = ZoneOffset.ofHours(1);
    pin(
        TimeEncoders.INSTANT,
        TimeDecoders.INSTANT,
        Instant.ofEpochMilli(1500),
        "1970-01-01T00:00:01.500Z");
    pin(TimeEncoders.DURATION, TimeDecoders.DURATION, Duration.ofMillis(-90_500), "PT-1M-30.5S");
    pin(TimeEncoders.PERIOD, TimeDecoders.PERIOD, Period.of(1, 2, 0), "P1Y2M");
    pin(TimeEncoders.LOCAL_DATE, TimeDecoders.LOCAL_DATE, LocalDate.of(2027, 1, 2), "2027-01-02");
    pin(TimeEncoders.LOCAL_TIME, TimeDecoders.LOCAL_TIME, LocalTime.of(8, 30, 1), "08:30:01");
    pin(TimeEncoders.LOCAL_DATE_TIME, TimeDecoders.LOCAL_DATE_TIME, local, "2027-01-02T08:30");
    pin(
        TimeEncoders.OFFSET_TIME,
        TimeDecoders.OFFSET_TIME,
        OffsetTime.of(8, 30, 0, 0, east),
        "08:30+01:00");
    pin(
        TimeEncoders.OFFSET_DATE_TIME,
        TimeDecoders.OFFSET_DATE_TIME,
        OffsetDateTime.of(local, east),
        "2027-01-02T08:30+01:00");
    pin(
        TimeEncoders.ZONED_DATE_TIME,
        TimeDecoders.ZONED_DATE_TIME,
        ZonedDateTime.of(local, ZoneId.of("Europe/Paris")),
        "2027-01-02T08:30+01:00[Europe/Paris]");
    pin(TimeEncoders.YEAR, TimeDecoders.YEAR, Year.of(987), "0987");
    pin(TimeEncoders.YEAR_MONTH, TimeDecoders.YEAR_MONTH, YearMonth.of(12027, 1), "+12027-01");
    pin(TimeEncoders.MONTH_DAY, TimeDecoders.MONTH_DAY, MonthDay.of(1, 2), "--01-02");
  }

  @Test
  void durationsRoundUpAndInstantsDown() {
    assertThat(text(TimeEncoders.SECONDS, Duration.ofMillis(1001))).isEqualTo("2");
    assertThat(text(TimeEncoders.SECONDS, Duration.ofMillis(-1500))).isEqualTo("-1");
    assertThat(text(TimeEncoders.MILLIS, Duration.ofNanos(1))).isEqualTo("1");
    assertThat(text(TimeEncoders.MILLIS, Duration.ofSeconds(2))).isEqualTo("2000");
    assertThat(text(TimeEncoders.BLOCK_SECONDS, Duration.ofNanos(1))).isEqualTo("0.002");
    assertThat(text(TimeEncoders.BLOCK_SECONDS, Duration.ofSeconds(100))).isEqualTo("100");
    assertThat(text(TimeEncoders.EPOCH_SECONDS, Instant.ofEpochMilli(1999))).isEqualTo("1");
    assertThat(text(TimeEncoders.EPOCH_MILLIS, Instant.ofEpochSecond(0, -1))).isEqualTo("-1");
  }

  @Test
  void bytesAreCopied() {
    byte[] bytes = {1, -1};
    assertThat(Encoders.BYTES.encode(bytes)).isEqualTo(bytes).isNotSameAs(bytes);
  }

  @Test
  void refusesWhatWouldNotReadBack() {
    refused(Encoders.STRING, "a\uD83D", "surrogate");
    refused(Encoders.DOUBLE, Double.NaN, "NaN");
    refused(Encoders.FLOAT, Float.NaN, "NaN");
    refused(Encoders.BIG_DECIMAL, new BigDecimal("1e999999999"), "10000 digits");
    refused(TimeEncoders.MILLIS, Duration.ofSeconds(Long.MAX_VALUE), "too large");
    refused(TimeEncoders.EPOCH_MILLIS, Instant.MAX, "too large");
  }

  private static <T> void pin(
      Encoder<? super T> encoder, Decoder<T> decoder, T value, String stored) {
    assertThat(text(encoder, value)).isEqualTo(stored);
    assertThat(decoder.decode(new Reply.Bulk(stored.getBytes(UTF_8)))).isEqualTo(value);
  }

  private static <T> void refused(Encoder<T> encoder, T value, String why) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> encoder.encode(value))
        .withMessageContaining(why);
  }

  private static <T> String text(Encoder<T> encoder, T value) {
    return new String(encoder.encode(value), UTF_8);
  }
}
