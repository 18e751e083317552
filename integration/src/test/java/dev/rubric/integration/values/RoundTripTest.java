package dev.rubric.integration.values;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rubric.Scored;
import dev.rubric.annotations.RedisCommand;
import dev.rubric.annotations.RedisRepository;
import dev.rubric.annotations.Script;
import java.math.BigDecimal;
import java.math.BigInteger;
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
import java.time.ZonedDateTime;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import org.junit.jupiter.api.Test;

/** Seeded values of every plain type, through a real server and back. */
class RoundTripTest extends UnderBothProtocols {
  @SuppressWarnings("ArrayRecordComponent")
  record Plain(
      String text,
      byte[] bytes,
      boolean flag,
      byte tiny,
      short small,
      int whole,
      long large,
      float single,
      double real,
      BigInteger huge,
      BigDecimal exact,
      DayOfWeek constant,
      UUID id) {}

  record Times(
      Instant instant,
      Duration duration,
      Period period,
      LocalDate date,
      LocalTime time,
      LocalDateTime local,
      OffsetTime offsetTime,
      OffsetDateTime offset,
      ZonedDateTime zoned,
      Year year,
      YearMonth month,
      MonthDay day) {}

  record Absences(
      Optional<String> text,
      OptionalInt whole,
      OptionalLong large,
      OptionalDouble real,
      Boolean flag,
      long id) {}

  interface Trips<T> {
    @RedisCommand({"HSET value <value...>", "HGETALL value"})
    T throughHash(T value);

    @Script(value = "return ARGV", args = "<values...>")
    T throughScript(List<T> values);
  }

  @RedisRepository
  interface PlainTrips extends Trips<Plain> {
    @RedisCommand({"DEL z", "ZADD z <members...>", "ZRANGE z 0 -1 WITHSCORES"})
    Set<Scored<String>> throughSortedSet(Set<Scored<String>> members);
  }

  @RedisRepository
  interface OtherTrips {
    @RedisCommand({"HSET value <value...>", "HGETALL value"})
    Times throughHash(Times value);

    @RedisCommand({"HSET value <value...>", "HGETALL value"})
    Absences throughHash(Absences value);
  }

  private static final int ROUNDS = 200;
  private static final List<String> ZONES =
      List.copyOf(new TreeSet<>(ZoneId.getAvailableZoneIds()));

  private final Random random = new Random(20270102);

  @Test
  void plainValues() {
    PlainTrips trips = new RoundTripTest_PlainTripsImpl(redis);
    for (int i = 0; i < ROUNDS; i++) {
      BigInteger huge = new BigInteger(bytes(1 + random.nextInt(40)));
      float single = Float.intBitsToFloat(random.nextInt());
      Plain value =
          new Plain(
              text(),
              bytes(random.nextInt(40)),
              random.nextBoolean(),
              (byte) whole(),
              (short) whole(),
              (int) whole(),
              whole(),
              Float.isNaN(single) ? Float.NEGATIVE_INFINITY : single,
              real(),
              huge,
              new BigDecimal(huge, random.nextInt(60)),
              DayOfWeek.of(1 + random.nextInt(7)),
              new UUID(whole(), whole()));
      assertThat(trips.throughHash(value)).usingRecursiveComparison().isEqualTo(value);
      assertThat(trips.throughScript(List.of(value))).usingRecursiveComparison().isEqualTo(value);
    }
  }

  @Test
  void scores() {
    PlainTrips trips = new RoundTripTest_PlainTripsImpl(redis);
    Set<Scored<String>> members = new HashSet<>();
    for (int i = 0; i < 10 * ROUNDS; i++) {
      members.add(new Scored<>(i + ":" + text(), real()));
    }
    assertThat(trips.throughSortedSet(members)).isEqualTo(members);
  }

  @Test
  void times() {
    OtherTrips trips = new RoundTripTest_OtherTripsImpl(redis);
    for (int i = 0; i < ROUNDS; i++) {
      Instant instant =
          Instant.ofEpochSecond(
              whole() >> 9, random.nextBoolean() ? 0 : random.nextInt(1_000_000_000));
      ZonedDateTime at = instant.atZone(ZoneId.of(ZONES.get(random.nextInt(ZONES.size()))));
      Times value =
          new Times(
              instant,
              Duration.ofSeconds(whole() >> 1, at.getNano()),
              Period.of((int) whole(), (int) whole(), (int) whole()),
              at.toLocalDate(),
              at.toLocalTime(),
              at.toLocalDateTime(),
              at.toOffsetDateTime().toOffsetTime(),
              at.toOffsetDateTime(),
              at,
              Year.from(at),
              YearMonth.from(at),
              MonthDay.from(at));
      assertThat(trips.throughHash(value)).isEqualTo(value);
    }
  }

  @Test
  void absentComponentsReplacePresentOnes() {
    OtherTrips trips = new RoundTripTest_OtherTripsImpl(redis);
    for (int i = 0; i < ROUNDS; i++) {
      Absences value =
          new Absences(
              random.nextBoolean() ? Optional.of(text()) : Optional.empty(),
              random.nextBoolean() ? OptionalInt.of((int) whole()) : OptionalInt.empty(),
              random.nextBoolean() ? OptionalLong.of(whole()) : OptionalLong.empty(),
              random.nextBoolean() ? OptionalDouble.of(real()) : OptionalDouble.empty(),
              random.nextBoolean() ? random.nextBoolean() : null,
              i);
      assertThat(trips.throughHash(value)).isEqualTo(value);
    }
  }

  /** Every magnitude is as likely as any other. */
  private long whole() {
    return random.nextLong() >> random.nextInt(64);
  }

  private double real() {
    double real =
        random.nextBoolean() ? whole() / 100.0 : Double.longBitsToDouble(random.nextLong());
    return Double.isNaN(real) ? Double.POSITIVE_INFINITY : real;
  }

  private byte[] bytes(int length) {
    byte[] bytes = new byte[length];
    random.nextBytes(bytes);
    return bytes;
  }

  private String text() {
    int[] points =
        random
            .ints(random.nextInt(20), 0, Character.MAX_CODE_POINT + 1)
            .map(point -> point >> random.nextInt(21))
            .filter(point -> Character.getType(point) != Character.SURROGATE)
            .toArray();
    return new String(points, 0, points.length);
  }
}
