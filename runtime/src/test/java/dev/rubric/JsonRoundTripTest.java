package dev.rubric;

import static dev.rubric.JsonCodecTest.json;
import static dev.rubric.JsonCodecTest.pinned;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.annotation.JsonValue;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.annotation.JsonDeserialize;

/** What is written reads back whole. {@link JsonRefusalsTest} has what is not written. */
class JsonRoundTripTest {
  record Name(String name) {
    public String getName() {
      return name.toUpperCase(Locale.ROOT);
    }

    public boolean isShort() {
      return true;
    }
  }

  record Cents(long amount) {
    public double getAmount() {
      return amount / 100.0;
    }

    @JsonProperty
    public long getTwice() {
      return amount * 2;
    }

    @JsonProperty("half")
    public long halved() {
      return amount / 2;
    }
  }

  record Helped(String nick, @JsonProperty int getFoo) {
    @JsonIgnore
    public Optional<String> getNick() {
      return Optional.of(nick);
    }
  }

  static final class Cart {
    public final List<String> notes = new ArrayList<>(List.of("first"));
    private final List<String> items = new ArrayList<>();

    public List<String> getItems() {
      return List.copyOf(items);
    }
  }

  record Ignored(int kept, @JsonIgnore int n) {}

  record Sparse(int kept, @JsonInclude(JsonInclude.Include.NON_DEFAULT) double n) {}

  record ReadOnly(int kept, @JsonProperty(access = JsonProperty.Access.READ_ONLY) int n) {}

  record WriteOnly(int kept, @JsonProperty(access = JsonProperty.Access.WRITE_ONLY) int n) {}

  @JsonIgnoreProperties("n")
  record IgnoredByName(int kept, boolean n) {}

  @JsonInclude(JsonInclude.Include.NON_DEFAULT)
  record AllSparse(int a, boolean b) {}

  record Loose(Object o, Number n) {}

  record Jdk(Collection<String> a, Map<String, Set<Integer>> b, ZoneId c, Charset d) {}

  @JsonTypeInfo(use = JsonTypeInfo.Id.NAME)
  @JsonSubTypes(@JsonSubTypes.Type(value = Dot.class, name = "dot"))
  interface Shape {}

  record Dot(Number size) implements Shape {}

  record Drawing(List<Shape> all, Optional<Shape> top) {}

  interface Label {}

  record Text(String text) implements Label {}

  record Chosen(@JsonDeserialize(as = Text.class) Label label, @JsonUnwrapped Text flat) {}

  interface Made {
    @JsonProperty
    int n();

    @JsonCreator
    static Made of(@JsonProperty("n") int n) {
      return new Product(n);
    }
  }

  record Product(int n) implements Made {}

  record Id(@JsonValue String text) {
    @JsonCreator
    Id {}
  }

  record Box<T>(T item) {}

  record Shaped(
      @JsonFormat(shape = JsonFormat.Shape.ARRAY) Text a,
      @JsonIgnoreProperties("text") Text b,
      @JsonFormat(shape = JsonFormat.Shape.STRING) BigDecimal c) {}

  enum Mode {
    ON {}
  }

  record Counted(List<Shape> shapes) {
    static final AtomicInteger MADE = new AtomicInteger();

    Counted {
      MADE.incrementAndGet();
    }
  }

  @Test
  void aRecordIsItsComponentsAndWhatIsAnnotated() {
    pinned(new Helped("a", 1), "{'nick':'a','getFoo':1}");
    pinned(new Name("ann"), "{'name':'ann'}");
    pinned(new Cents(1250), "{'amount':1250,'half':625,'twice':2500}");
  }

  @Test
  void annotationsStillShapeAComponent() {
    pinned(
        new Shaped(new Text("x"), new Text(null), BigDecimal.TEN), "{'a':['x'],'b':{},'c':'10'}");
  }

  @Test
  void fillsFinalCollections() {
    Cart cart = new Cart();
    cart.items.add("book");
    cart.notes.add("second");
    Codec<Cart> codec = JsonCodec.of(Cart.class);
    assertThat(codec.decode(codec.encode(cart))).usingRecursiveComparison().isEqualTo(cart);
  }

  @Test
  void readsZeroOnlyForAPrimitiveThatAnAnnotationLeavesOut() {
    pinned(new Ignored(1, 0), "{'kept':1}");
    pinned(new Sparse(1, 0), "{'kept':1}");
    pinned(new Sparse(1, 2), "{'kept':1,'n':2.0}");
    pinned(new WriteOnly(1, 0), "{'kept':1}");
    pinned(new IgnoredByName(1, false), "{'kept':1}");
    pinned(new AllSparse(0, false), "{}");
    pinned(new ReadOnly(1, 0), "{'kept':1,'n':0}");
    for (Class<?> type : List.of(Ignored.class, Sparse.class, ReadOnly.class)) {
      assertThatIllegalArgumentException().isThrownBy(() -> JsonCodec.of(type).decode(json("{}")));
    }
  }

  @Test
  void keepsTheStoredOrderOfASet() {
    Codec<Set<String>> codec = JsonCodec.of(new TypeReference<Set<String>>() {});
    byte[] stored = json("['z','a','m']");
    assertThat(codec.encode(codec.decode(stored))).isEqualTo(stored);
  }

  @Test
  void keepsTheDigitsOfAnUntypedNumber() {
    pinned(new Loose(0.1, Double.valueOf("2e23")), "{'o':0.1,'n':2.0E23}");
    pinned(
        new Loose(List.of(new BigDecimal("1e400"), 1), new BigDecimal("12345678901234567.89")),
        "{'o':[1E+400,1],'n':12345678901234567.89}");
    pinned(JsonCodec.of(Object.class), new BigDecimal("1.10"), "1.10");
    assertThat(JsonCodec.of(Shape.class).decode(json("{'size':1.10,'@type':'dot'}")))
        .isEqualTo(new Dot(new BigDecimal("1.10")));
  }

  @Test
  void readsNoNumberOutsideItsType() {
    pinned(Byte.MIN_VALUE, "-128");
    Map.of(Byte.class, "200", byte.class, "128", double.class, "1e999", Float.class, "-1e99")
        .forEach(
            (type, text) ->
                assertThatIllegalArgumentException()
                    .isThrownBy(() -> JsonCodec.of(type).decode(json(text)))
                    .withMessageContaining("outside the range"));
  }

  @Test
  void takesJdkClassesBehindTheirInterfacesAndAnythingAsObject() {
    pinned(
        new Jdk(List.of("x"), Map.of("k", Set.of(1)), ZoneId.of("UTC"), StandardCharsets.UTF_8),
        "{'a':['x'],'b':{'k':[1]},'c':'UTC','d':'UTF-8'}");
    assertThat(JsonCodec.of(Loose.class).encode(new Loose(List.of(new Text("a")), 1)))
        .isEqualTo(json("{'o':[{'text':'a'}],'n':1}"));
    assertThat(JsonCodec.of(Object.class).encode(new Text("a"))).isEqualTo(json("{'text':'a'}"));
  }

  @Test
  void takesASubclassWhereAnAnnotationSaysHowToReadIt() {
    pinned(
        new Drawing(List.of(new Dot(1)), Optional.of(new Dot(2))),
        "{'all':[{'@type':'dot','size':1}],'top':{'@type':'dot','size':2}}");
    pinned(
        JsonCodec.of(new TypeReference<List<Shape>>() {}),
        List.of(new Dot(1)),
        "[{'@type':'dot','size':1}]");
    pinned(new Chosen(new Text("a"), new Text("b")), "{'label':{'text':'a'},'text':'b'}");
    pinned(
        JsonCodec.of(new TypeReference<Box<Made>>() {}),
        new Box<>(new Product(1)),
        "{'item':{'n':1}}");
    pinned(JsonCodec.of(Mode.class), Mode.ON, "'ON'");
    pinned(
        JsonCodec.of(new TypeReference<Map<Id, Id>>() {}),
        Map.of(new Id("a"), new Id("b")),
        "{'a':'b'}");
  }

  @Test
  void writesTheSubclassOfAnAbstractTypeThatMakesItsOwnInstances() {
    pinned(JsonCodec.of(Made.class), new Product(1), "{'n':1}");
    pinned(JsonCodec.of(new TypeReference<List<Made>>() {}), List.of(new Product(1)), "[{'n':1}]");
  }

  @Test
  void readsBackOnlyTheFirstValueWithEachClass() {
    Codec<Counted> codec = JsonCodec.of(Counted.class);
    List<Counted> values = List.of(new Counted(List.of()), new Counted(List.of(new Dot(1))));
    Counted.MADE.set(0);
    for (int i = 0; i < 3; i++) {
      values.forEach(codec::encode);
    }
    assertThat(Counted.MADE).hasValue(2);
  }
}
