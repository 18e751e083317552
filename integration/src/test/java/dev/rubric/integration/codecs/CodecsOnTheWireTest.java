package dev.rubric.integration.codecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rubric.EncryptingCodec;
import dev.rubric.JsonCodec;
import dev.rubric.RandomizedCodec;
import dev.rubric.Redis;
import dev.rubric.ReplyMappingException;
import dev.rubric.annotations.Bound;
import dev.rubric.annotations.Encoded;
import dev.rubric.annotations.Json;
import dev.rubric.annotations.RedisCommand;
import dev.rubric.annotations.RedisRepository;
import dev.rubric.annotations.Script;
import dev.rubric.integration.ServerTest;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import javax.crypto.SecretKey;
import javax.crypto.spec.SecretKeySpec;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class CodecsOnTheWireTest extends ServerTest {
  private static final SecretKey OLD = new SecretKeySpec(new byte[16], "AES");
  private static final SecretKey NEW = new SecretKeySpec(new byte[32], "AES");
  private static final Card CARD = new Card("secret");

  private static Redis redis;

  record Card(String number) implements Serializable {}

  @RedisRepository
  interface Wallets {
    @Bound
    RandomizedCodec<Card> cards();

    @RedisCommand("SET <key> <card>")
    void save(String key, @Encoded("cards") Card card);

    @RedisCommand("GET <key>")
    @Encoded("cards")
    Optional<Card> card(String key);

    @RedisCommand("GET <key>")
    @Json
    Optional<Card> json(String key);

    @Script(value = "return {ARGV[1], ARGV[2], ARGV[3]}", args = "<count> <card> <raw>")
    List<String> echo(long count, @Json Card card, byte[] raw);
  }

  @BeforeAll
  static void start() {
    redis = Redis.connect(server.uri() + "?timeout=20s");
  }

  @AfterAll
  static void stop() {
    redis.close();
  }

  @Test
  void aCodecAppliesToItsOwnArgumentAlone() {
    assertThat(wallets(key(1, OLD)).echo(12, CARD, new byte[] {'x', 0}))
        .containsExactly("12", "{\"number\":\"secret\"}", "x\0");
  }

  @Test
  void rotatesKeysAndRefusesAnAlteredValue() {
    Wallets before = wallets(key(1, OLD));
    Wallets after = wallets(key(2, NEW).alsoReading(1, OLD));
    before.save("a", CARD);
    after.save("b", CARD);
    assertThat(after.card("a")).contains(CARD);
    assertThat(after.card("b")).contains(CARD);
    assertThat(after.card("none")).isEmpty();
    assertThatThrownBy(() -> before.card("b")).hasMessageContainingAll("Wallets.card", "key 2");
    server.call("APPEND", "a", "x");
    assertThatThrownBy(() -> after.card("a"))
        .isInstanceOf(ReplyMappingException.class)
        .hasMessageContaining("altered");
  }

  @Test
  void neverReadsJavaSerialization() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeObject(CARD);
    }
    redis.command("SET").key("java").arg(bytes.toByteArray()).execute();
    assertThatThrownBy(() -> wallets(key(1, OLD)).json("java"))
        .isInstanceOf(ReplyMappingException.class)
        .hasMessageNotContaining("secret")
        .hasNoCause();
  }

  private static EncryptingCodec<Card> key(int id, SecretKey key) {
    return EncryptingCodec.of(JsonCodec.of(Card.class), id, key);
  }

  private static Wallets wallets(RandomizedCodec<Card> cards) {
    return new CodecsOnTheWireTest_WalletsImpl(redis, cards);
  }
}
