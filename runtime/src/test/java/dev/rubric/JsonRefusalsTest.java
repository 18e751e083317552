package dev.rubric;

import static dev.rubric.JsonCodecTest.json;
import static dev.rubric.JsonCodecTest.pinned;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.rubric.internal.codec.Jackson;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.json.JsonMapper;

/** What would not read back is refused at the write. */
class JsonRefusalsTest {
  static class Animal {
    public String name = "secret";
  }

  static final class Dog extends Animal {
    public int tricks;
  }

  sealed interface Shape {}

  record Circle(String name) implements Shape {}

  enum Fixed implements Shape {
    POINT
  }

  @JsonTypeInfo(use = JsonTypeInfo.Id.NAME)
  interface Named {}

  record Unlisted(String name) implements Named {}

  static final class NoCreator {
    private final String name;

    NoCreator(String first, String last) {
      name = first + last;
    }

    public String getName() {
      return name;
    }
  }

  record Box<T>(T item) {}

  @JsonInclude(JsonInclude.Include.NON_DEFAULT)
  record Defaults(int n) {
    Defaults() {
      this(5);
    }
  }

  @Test
  void refusesASubclassWithoutATypeId() {
    String[] words = {"$Dog would be read as", "$Animal", "@JsonTypeInfo"};
    Dog dog = new Dog();
    refused(new TypeReference<Animal>() {}, new Animal(), dog, words);
    refused(new TypeReference<List<Animal>>() {}, List.of(new Animal()), List.of(dog), words);
    refused(
        new TypeReference<Optional<Animal>>() {},
        Optional.of(new Animal()),
        Optional.of(dog),
        words);
    refused(new TypeReference<Box<Animal>>() {}, new Box<>(new Animal()), new Box<>(dog), words);
    refused(
        new TypeReference<Box<Animal[]>>() {}, new Box<>(null), new Box<>(new Dog[] {dog}), words);
    refused(
        new TypeReference<Box<Iterable<Animal>>>() {},
        new Box<>(null),
        new Box<>(List.of(dog)),
        words);
    refused(
        new TypeReference<Box<Map<String, List<Animal>>>>() {},
        new Box<>(Map.of()),
        new Box<>(Map.of("secret", List.of(dog))),
        words);
  }

  @Test
  void refusesAnAbstractTypeWithoutATypeId() {
    for (Shape shape : List.of(new Circle("secret"), Fixed.POINT)) {
      refused(new TypeReference<Box<Shape>>() {}, new Box<>(null), new Box<>(shape), "$Shape");
      refused(new TypeReference<List<Shape>>() {}, List.of(), List.of(shape), "$Shape");
    }
  }

  @Test
  void refusesAClassThatCannotBeReadWheneverItFirstAppears() {
    refused(
        new TypeReference<List<NoCreator>>() {},
        List.of(),
        List.of(new NoCreator("secret", "")),
        "$NoCreator",
        "@JsonCreator");
    refused(
        new TypeReference<Box<Named>>() {},
        new Box<>(null),
        new Box<>(new Unlisted("secret")),
        "$Named",
        "@JsonSubTypes");
  }

  @Test
  void refusesKeysThatCannotBeRead() {
    refused(
        JsonCodec.of(new TypeReference<Map<Circle, Integer>>() {}),
        Map.of(new Circle("secret"), 1),
        "$Circle",
        "@JsonValue");
    refused(
        JsonCodec.of(new TypeReference<Map<List<String>, Integer>>() {}),
        Map.of(List.of("secret"), 1),
        "java.util.List",
        "map keys");
    refused(
        new TypeReference<Map<String, Integer>>() {},
        Map.of("😀", 1),
        Map.of("secret\ud83d", 1),
        "surrogate");
  }

  @Test
  void refusesANumberWithTooManyDigits() {
    BigInteger longest = BigInteger.TEN.pow(10_000).subtract(BigInteger.ONE);
    BigInteger over = longest.add(BigInteger.ONE);
    refused(new TypeReference<BigInteger>() {}, longest.negate(), over, "BigInteger", "String");
    refused(new TypeReference<Number>() {}, longest, over, "BigInteger");
    refused(new TypeReference<Box<Object>>() {}, new Box<>(longest), new Box<>(over), "BigInteger");
    refused(
        new TypeReference<BigDecimal>() {},
        new BigDecimal(longest, 5),
        new BigDecimal(longest, -5),
        "BigDecimal");
  }

  @Test
  @SuppressWarnings("JavaUtilDate")
  void refusesSqlTimes() throws ReflectiveOperationException {
    // By name, because this module does not read java.sql.
    for (String name : List.of("java.sql.Timestamp", "java.sql.Time")) {
      Date time =
          Class.forName(name).asSubclass(Date.class).getConstructor(long.class).newInstance(0);
      refused(Jackson.pinned(time.getClass()), time, name, "Instant");
      refused(new TypeReference<Date>() {}, new Date(0), time, name);
      refused(new TypeReference<Box<Date>>() {}, new Box<>(new Date(0)), new Box<>(time), name);
    }
    pinned(new Date(1500), "'1970-01-01T00:00:01.500Z'");
  }

  @Test
  void refusesTheDocumentNullAndDefaultsThatWouldBeLost() {
    refused(new TypeReference<Optional<String>>() {}, Optional.of(""), Optional.empty(), "null");
    refused(JsonCodec.of(Defaults.class), new Defaults(), "$Defaults", "NON_DEFAULT");
  }

  @Test
  void leavesTheUsersMapperAlone() {
    assertThat(JsonCodec.of(JsonMapper.shared(), Named.class).encode(new Unlisted("a")))
        .isEqualTo(json("{'@type':'JsonRefusalsTest$Unlisted','name':'a'}"));
  }

  /** A value that passes comes first, so that the check of a codec's first value is used up. */
  private static <T> void refused(TypeReference<T> type, T good, T bad, String... words) {
    Codec<T> codec = JsonCodec.of(type);
    codec.decode(codec.encode(good));
    refused(codec, bad, words);
    codec.decode(codec.encode(good));
    refused(codec, bad, words);
  }

  private static <T> void refused(Codec<T> codec, T value, String... words) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> codec.encode(value))
        .withMessageContainingAll(words)
        .withMessageNotContaining("secret")
        .withNoCause();
  }
}
