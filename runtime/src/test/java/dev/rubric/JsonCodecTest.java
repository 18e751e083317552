package dev.rubric;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.rubric.internal.codec.Jackson;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Type;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.URL;
import java.net.URLClassLoader;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Month;
import java.time.MonthDay;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.Period;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.type.TypeFactory;

class JsonCodecTest {
  private static final AtomicBoolean MARKER_LOADED = new AtomicBoolean();

  enum Size {
    BIG;

    @Override
    public String toString() {
      return "large";
    }
  }

  record Item(String sku, int inStock, Size size, Optional<String> note) {}

  record Numbers(double a, float b, long c, BigDecimal d, UUID e, Map<String, Integer> f) {}

  record Times(
      Instant a,
      Duration b,
      LocalDate c,
      LocalDateTime d,
      OffsetDateTime e,
      ZonedDateTime f,
      YearMonth g) {}

  record Nothing() {}

  static final class Ordered {
    public int b;
    public int a;
    public final int x;
    public final int y;

    @JsonCreator
    Ordered(@JsonProperty("y") int y, @JsonProperty("x") int x) {
      this.y = y;
      this.x = x;
    }
  }

  static final class Opaque {
    int state;
  }

  @JsonTypeInfo(use = JsonTypeInfo.Id.CLASS)
  interface ByClass {}

  record Plain() implements ByClass {}

  @JsonTypeInfo(use = JsonTypeInfo.Id.NAME)
  @JsonSubTypes(@JsonSubTypes.Type(value = Circle.class, name = "circle"))
  interface ByName {}

  record Circle(int radius) implements ByName {}

  record Marker() implements ByClass {
    static {
      MARKER_LOADED.set(true);
    }
  }

  @Test
  void pinsTheBytes() {
    pinned(
        JsonCodec.of(new TypeReference<List<Item>>() {}),
        List.of(
            new Item("é/😀\n", 2, Size.BIG, Optional.of("x")),
            new Item(null, 0, null, Optional.empty())),
        "[{'sku':'é/😀\\n','inStock':2,'size':'BIG','note':'x'},{'sku':null,'inStock':0,'size':null,'note':null}]");
    pinned(
        JsonCodec.of(Numbers.class),
        new Numbers(
            Double.parseDouble("2e23"),
            0.1f,
            Long.MAX_VALUE,
            new BigDecimal("0.150"),
            new UUID(0, 1),
            Map.of("k", 1)),
        "{'a':2.0E23,'b':0.1,'c':9223372036854775807,'d':0.150,'e':'00000000-0000-0000-0000-000000000001','f':{'k':1}}");
    pinned(
        JsonCodec.of(Times.class),
        new Times(
            Instant.ofEpochSecond(1, 5),
            Duration.ofSeconds(90),
            LocalDate.of(2027, 1, 2),
            LocalDateTime.of(2027, 1, 2, 8, 30),
            OffsetDateTime.parse("2027-01-02T08:30+01:00"),
            ZonedDateTime.parse("2027-01-02T08:30+01:00[Europe/Paris]"),
            YearMonth.of(2027, 1)),
        "{'a':'1970-01-01T00:00:01.000000005Z','b':'PT1M30S','c':'2027-01-02','d':'2027-01-02T08:30:00',"
            + "'e':'2027-01-02T08:30:00+01:00','f':'2027-01-02T08:30:00+01:00[Europe/Paris]','g':'2027-01'}");
    pinned(JsonCodec.of(byte[].class), new byte[] {-1, 0}, "'/wA='");
    pinned(JsonCodec.of(Nothing.class), new Nothing(), "{}");
    pinned(JsonCodec.of(ByName.class), new Circle(1), "{'@type':'circle','radius':1}");
  }

  @Test
  void pinsTheBytesOfSingleValues() {
    pinned(OptionalInt.of(1), "1");
    pinned(Month.MARCH, "3");
    pinned(DayOfWeek.MONDAY, "'MONDAY'");
    pinned(Year.of(987), "987");
    pinned(MonthDay.of(2, 29), "'--02-29'");
    pinned(Period.of(1, -2, 3), "'P1Y-2M3D'");
    pinned(LocalTime.NOON, "'12:00:00'");
    pinned(OffsetTime.parse("08:30:00.5+01:00"), "'08:30:00.500+01:00'");
    pinned(BigInteger.TEN.pow(20), "100000000000000000000");
    pinned(new BigDecimal("1E+3"), "1E+3");
    pinned(new BigDecimal("0.00000010"), "1.0E-7");
    pinned(Double.NaN, "'NaN'");
    pinned(Double.POSITIVE_INFINITY, "'Infinity'");
    pinned(Float.NEGATIVE_INFINITY, "'-Infinity'");
    pinned(-0.0, "-0.0");
    pinned(-0.0f, "-0.0");
    pinned(
        JsonCodec.of(new TypeReference<List<OptionalInt>>() {}),
        List.of(OptionalInt.empty()),
        "[null]");
  }

  @Test
  void pinsTheBytesOfMapKeys() {
    pinnedKey(-1L, "-1");
    pinnedKey(true, "true");
    pinnedKey(Size.BIG, "BIG");
    pinnedKey(Month.MARCH, "MARCH");
    pinnedKey(new UUID(0, 1), "00000000-0000-0000-0000-000000000001");
    pinnedKey(LocalDate.of(2027, 1, 2), "2027-01-02");
    pinnedKey(Instant.ofEpochMilli(1500), "1970-01-01T00:00:01.500Z");
    pinnedKey(new BigDecimal("1.50"), "1.50");
    pinnedKey(Double.valueOf("2e23"), "2.0E23");
    pinnedKey(Float.valueOf("33554448"), "3.355445E7");
    pinnedKey(Locale.forLanguageTag("sr-Latn-RS"), "sr-Latn-RS");
    pinnedKey(Locale.US, "en-US");
    pinnedKey(Locale.ROOT, "");
  }

  @Test
  void pinsTheOrderOfAClassesProperties() {
    Codec<Ordered> codec = JsonCodec.of(Ordered.class);
    byte[] stored = json("{'y':1,'x':2,'a':3,'b':4}");
    assertThat(codec.encode(codec.decode(stored))).isEqualTo(stored);
  }

  @Test
  void ignoresUnknownPropertiesAndToleratesMissingReferences() {
    assertThat(JsonCodec.of(Item.class).decode(json("{'inStock':1,'later':[{}]}")))
        .isEqualTo(new Item(null, 1, null, Optional.empty()));
  }

  @Test
  void readsBackWhatItWrites() {
    Codec<Map<String, String>> codec = JsonCodec.of(new TypeReference<Map<String, String>>() {});
    Map<String, String> odd = Map.of("k".repeat(100_000), "half \ud83d of a pair");
    assertThat(codec.decode(codec.encode(odd))).isEqualTo(odd);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "null",
        "secret",
        "{'sku':'secret'}",
        "{'inStock':'secret'}",
        "{'inStock':1.5}",
        "{'inStock':3000000000}",
        "{'inStock':1,'size':'secret'}",
        "{'inStock':1,'size':0}",
        "{'inStock':1} secret",
        "{'inStock':1,'sku':'secret"
      })
  void refusesWhatDoesNotFitWithoutQuotingIt(String text) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> JsonCodec.of(Item.class).decode(json(text)))
        .withMessageContaining("Item")
        .withMessageNotContaining("secret")
        .withNoCause();
  }

  @Test
  void refusesDeepNestingAndWhatItCouldNotReadBack() {
    assertThatThrownBy(() -> JsonCodec.of(Object.class).decode(json("[".repeat(100_000))))
        .hasMessageContaining("nested too deeply");
    assertThatThrownBy(() -> JsonCodec.of(Object.class).encode(Map.of("secret", new Opaque())))
        .hasMessageContaining("cannot map dev.rubric.JsonCodecTest$Opaque")
        .hasMessageNotContaining("secret");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> JsonCodec.of(ByClass.class).encode(new Plain()))
        .withMessageContaining("use = NAME");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> JsonCodec.of(Object.class).encode(String.class));
  }

  @Test
  void takesNoClassNameFromData() {
    String name = "'" + Marker.class.getName() + "'";
    byte[] typed = json("{'@class':" + name + "}");
    assertThat(JsonCodec.of(Object.class).decode(typed)).isInstanceOf(Map.class);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> JsonCodec.of(ByClass.class).decode(typed));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> JsonCodec.of(Class.class).decode(json(name)));
    Codec<?> byKey = JsonCodec.of(new TypeReference<Map<Class<?>, Integer>>() {});
    assertThatIllegalArgumentException().isThrownBy(() -> byKey.decode(json("{" + name + ":1}")));
    assertThat(MARKER_LOADED).isFalse();
  }

  @Test
  void usesTheUsersMapper() {
    JsonMapper mapper =
        JsonMapper.builder().propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE).build();
    pinned(
        JsonCodec.of(mapper, Item.class),
        new Item("a", 1, Size.BIG, Optional.empty()),
        "{'sku':'a','in_stock':1,'size':'large','note':null}");
  }

  @Test
  void namesTheMissingDependency() throws Exception {
    URL[] ownClasses = {JsonCodec.class.getProtectionDomain().getCodeSource().getLocation()};
    try (URLClassLoader loader =
        new URLClassLoader(ownClasses, ClassLoader.getPlatformClassLoader())) {
      var of =
          MethodHandles.publicLookup()
              .findStatic(
                  loader.loadClass(JsonCodec.class.getName()),
                  "of",
                  MethodType.methodType(loader.loadClass(Codec.class.getName()), Class.class));
      assertThatThrownBy(() -> of.invokeWithArguments(String.class))
          .isInstanceOf(IllegalStateException.class)
          .hasMessageContaining("add tools.jackson.core:jackson-databind");
    }
  }

  private static void pinnedKey(Object key, String text) {
    Type type =
        TypeFactory.createDefaultInstance()
            .constructMapType(Map.class, key.getClass(), Integer.class);
    pinned(Jackson.pinned(type), Map.of(key, 1), "{'" + text + "':1}");
  }

  static void pinned(Object value, String text) {
    pinned(Jackson.pinned(value.getClass()), value, text);
  }

  static <T> void pinned(Codec<T> codec, T value, String text) {
    assertThat(new String(codec.encode(value), UTF_8)).isEqualTo(text.replace('\'', '"'));
    assertThat(codec.decode(json(text))).isEqualTo(value);
  }

  static byte[] json(String text) {
    return text.replace('\'', '"').getBytes(UTF_8);
  }
}
