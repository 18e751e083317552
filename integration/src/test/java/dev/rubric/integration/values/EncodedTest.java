package dev.rubric.integration.values;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rubric.Codec;
import dev.rubric.EncryptingCodec;
import dev.rubric.JsonCodec;
import dev.rubric.RandomizedCodec;
import dev.rubric.ReplyMappingException;
import dev.rubric.Scored;
import dev.rubric.Subscription;
import dev.rubric.annotations.Bound;
import dev.rubric.annotations.Encoded;
import dev.rubric.annotations.Json;
import dev.rubric.annotations.RedisCommand;
import dev.rubric.annotations.RedisRepository;
import dev.rubric.annotations.Script;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.crypto.spec.SecretKeySpec;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.json.JsonMapper;

class EncodedTest extends UnderBothProtocols {
  record Item(String skuCode, int count) {}

  record Cart(long id, @Json List<Item> items, @Encoded("secret") Optional<String> card) {}

  record Popped(String key, @Json Item item) {}

  @RedisRepository
  interface Shop {
    @Bound
    RandomizedCodec<String> secret();

    @RedisCommand("SET item:<item.skuCode> <item>")
    void save(@Json Item item);

    @Json
    @RedisCommand("GET item:<sku>")
    Optional<Item> find(String sku);

    @Json
    @RedisCommand("MGET item:<skus...>")
    CompletableFuture<List<Item>> findAll(String... skus);

    @RedisCommand("SET all <items>")
    void saveWhole(@Json List<Item> items);

    @Json
    @RedisCommand("GET all")
    List<Item> whole();

    @RedisCommand("RPUSH list <items...>")
    void push(@Json List<Item> items);

    @RedisCommand("BLPOP list 1")
    Popped pop();

    @Json(each = true)
    @Script(value = "return redis.call('LRANGE', KEYS[1], 0, -1)", keys = "list")
    List<Item> scripted();

    @Json
    @Script(value = "return redis.call('GET', KEYS[1])", keys = "all")
    Item[] scriptedWhole();

    @RedisCommand("HSET hash <items...>")
    void putAll(@Json Map<String, Item> items);

    @Json
    @RedisCommand("HMGET hash <names...>")
    Map<String, Item> some(String... names);

    @Json
    @RedisCommand("HSCAN hash 0")
    Stream<Map.Entry<String, Item>> entries();

    @RedisCommand("ZADD ranks <ranks...>")
    void rank(@Json List<Scored<Item>> ranks);

    @Json
    @RedisCommand("ZRANGE ranks 0 -1 WITHSCORES")
    List<Scored<Item>> ranks();

    @RedisCommand("HSET cart:<cart.id> <cart...>")
    void saveCart(Cart cart);

    @RedisCommand("HGETALL cart:<id>")
    Cart cart(long id);

    @RedisCommand("PUBLISH items <item>")
    void announce(@Json Item item);

    @RedisCommand("SUBSCRIBE items")
    Subscription follow(@Json Consumer<Item> listener);
  }

  @RedisRepository
  interface OwnWays {
    @Bound
    JsonMapper mapper();

    @Bound
    Codec<String> names();

    @RedisCommand("SET item <item>")
    void save(@Json Item item);

    @RedisCommand("SADD names <name>")
    boolean add(@Encoded("names") String name);
  }

  private static final Item PEN = new Item("pen", 2);
  private static final Item INK = new Item("ink", 1);

  private Shop shop;

  private static RandomizedCodec<String> encrypting(int keyId) {
    return EncryptingCodec.of(Codec.utf8(), keyId, new SecretKeySpec(new byte[32], "AES"));
  }

  @BeforeEach
  void create() {
    shop = new EncodedTest_ShopImpl(redis, encrypting(1));
  }

  @Test
  void oneValueIsOneDocument() {
    shop.save(PEN);
    assertThat(
            JsonCodec.of(Item.class)
                .decode(server.call("GET", "item:pen").toString().getBytes(UTF_8)))
        .isEqualTo(PEN);
    assertThat(shop.find("pen")).contains(PEN);
    assertThat(shop.find("ink")).isEmpty();
    assertThat(shop.findAll("ink", "pen").join()).containsExactly(null, PEN);
  }

  @Test
  void aListThatIsNotSpreadIsOneDocument() {
    assertThat(shop.whole()).isNull();
    shop.saveWhole(List.of(PEN, INK));
    assertThat(shop.whole()).containsExactly(PEN, INK);
    assertThat(shop.scriptedWhole()).containsExactly(PEN, INK);
  }

  @Test
  void spreadsAndRepliesOfManyValuesGoByElement() {
    shop.push(List.of(PEN, INK));
    assertThat(shop.scripted()).containsExactly(PEN, INK);
    assertThat(shop.pop()).isEqualTo(new Popped("list", PEN));

    shop.putAll(Map.of("a", PEN));
    assertThat(shop.some("a", "b")).isEqualTo(Map.of("a", PEN));
    assertThat(shop.entries()).containsExactly(Map.entry("a", PEN));

    List<Scored<Item>> ranks = List.of(new Scored<>(INK, 1), new Scored<>(PEN, 2));
    shop.rank(ranks);
    assertThat(shop.ranks()).isEqualTo(ranks);
  }

  @Test
  void eachComponentHasItsOwnCodec() {
    for (Optional<String> card : List.of(Optional.of("4111"), Optional.<String>empty())) {
      Cart cart = new Cart(1, List.of(PEN), card);
      shop.saveCart(cart);
      assertThat(shop.cart(1)).isEqualTo(cart);
      assertThat(String.valueOf(server.call("HGET", "cart:1", "card"))).doesNotContain("4111");
    }
  }

  @Test
  void eachInstanceUsesTheCodecThatItWasGiven() {
    shop.saveCart(new Cart(1, List.of(), Optional.of("4111")));
    Shop stranger = new EncodedTest_ShopImpl(redis, encrypting(2));
    assertThatThrownBy(() -> stranger.cart(1))
        .isInstanceOf(ReplyMappingException.class)
        .hasMessageContaining("Cart.card");
    assertThat(shop.cart(1).card()).contains("4111");
  }

  @Test
  void messagesAreDecoded() throws InterruptedException {
    BlockingQueue<Item> items = new LinkedBlockingQueue<>();
    Subscription subscription = shop.follow(items::add);
    try (subscription) {
      shop.announce(PEN);
      assertThat(items.poll(20, TimeUnit.SECONDS)).isEqualTo(PEN);
    }
  }

  @Test
  void aBoundMapperWritesTheJson() {
    JsonMapper mapper =
        JsonMapper.builder().propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE).build();
    new EncodedTest_OwnWaysImpl(redis, mapper, Codec.utf8()).save(PEN);
    assertThat(server.call("GET", "item")).asString().contains("sku_code");
  }

  @Test
  void aRandomizedCodecThatTheCompilerCouldNotSeeIsRefusedByTheConstructor() {
    assertThatThrownBy(() -> new EncodedTest_OwnWaysImpl(redis, new JsonMapper(), encrypting(1)))
        .hasMessageContaining("OwnWays.add: the codec names is randomized");
  }
}
