package dev.rubric.integration.values;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rubric.Batch;
import dev.rubric.Codec;
import dev.rubric.Pending;
import dev.rubric.Redis;
import dev.rubric.Reply;
import dev.rubric.Scored;
import dev.rubric.ServerErrorException;
import dev.rubric.annotations.Bound;
import dev.rubric.annotations.Encoded;
import dev.rubric.annotations.Json;
import dev.rubric.annotations.RedisCommand;
import dev.rubric.annotations.RedisRepository;
import dev.rubric.annotations.Script;
import dev.rubric.testing.RedisServer;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The calls of session stores, time series and search indexes. */
class StorageCallsTest extends UnderBothProtocols {
  record Site(long id, double capacity, String city) {}

  record Reading(long siteId, Instant at, double watts) {}

  @RedisRepository
  interface Storage {
    @Bound
    String ns();

    @Bound
    Codec<Object> attributes();

    @RedisCommand("HSET <ns>sessions:<id> <delta...>")
    void update(String id, @Encoded("attributes") Map<String, Object> delta);

    @Encoded("attributes")
    @RedisCommand("HGETALL <ns>sessions:<id>")
    Map<String, Object> session(String id);

    @RedisCommand("RENAME <ns>sessions:<from> <ns>sessions:<to>")
    void rename(String from, String to);

    @RedisCommand("HSET <ns>:sites:info:<site.id> <site...>")
    void save(Site site);

    @RedisCommand("HGETALL <ns>:sites:info:<id>")
    Optional<Site> site(long id);

    @RedisCommand("ZADD <ns>:capacity <r.watts> <r.siteId>")
    void rank(Reading r);

    @RedisCommand("ZREVRANGE <ns>:capacity 0 <last> WITHSCORES")
    List<Scored<Long>> highest(int last);

    @RedisCommand("XADD <ns>:sites:feed:<r.siteId> MAXLEN ~ <max> * <r...>")
    String record(Reading r, long max);

    @Script(
        value =
            """
            local old = tonumber(redis.call('HGET', KEYS[1], ARGV[1]))
            if old and old >= tonumber(ARGV[2]) then return 0 end
            redis.call('HSET', KEYS[1], ARGV[1], ARGV[2])
            return 1
            """,
        keys = "<ns>:stats:<day>:<siteId>",
        args = "<field> <value>")
    boolean raise(LocalDate day, long siteId, String field, double value);

    @RedisCommand(value = "JSON.SET <ns><id> $ <doc>", unchecked = true)
    void index(long id, @Json Site doc);

    @RedisCommand(
        value = "FT.SEARCH <index> <query> PARAMS 2 BLOB <vector> DIALECT 2",
        unchecked = true)
    Reply search(String index, String query, byte[] vector);

    @RedisCommand("LRANGE <key> 0 -1")
    List<byte[]> list(String key);
  }

  /** Stands for any format that knows the types of its values. */
  private static final Codec<Object> TAGGED =
      Codec.of(
          value -> ((value instanceof Long ? "n" : "s") + value).getBytes(UTF_8),
          bytes -> {
            String text = new String(bytes, UTF_8).substring(1);
            return bytes[0] == 'n' ? Long.valueOf(text) : text;
          });

  private static final Site ROOF = new Site(1, 4.5, "Oslo");

  private StorageCallsTest_StorageImpl storage;

  @BeforeEach
  void create() {
    storage = new StorageCallsTest_StorageImpl(redis, "app", TAGGED);
  }

  @Test
  void aSessionTakesAnyAttributeAndChangesItsId() {
    Map<String, Object> delta = Map.of("user", "ada", "visits", 3L);
    storage.update("old", delta);
    storage.rename("old", "new");
    assertThat(storage.session("new")).isEqualTo(delta);
    assertThatThrownBy(() -> storage.rename("old", "new"))
        .isInstanceOfSatisfying(
            ServerErrorException.class, e -> assertThat(e.serverMessage()).contains("no such key"));
  }

  @Test
  void aSiteIsAHash() {
    storage.save(ROOF);
    assertThat(storage.site(1)).contains(ROOF);
    assertThat(storage.site(2)).isEmpty();
  }

  @Test
  void aReadingIsOneTransactionOfCommandsAndScripts() {
    Reading reading = new Reading(1, Instant.EPOCH, 2.5);
    LocalDate day = LocalDate.of(2027, 1, 2);
    Batch tx = redis.transaction();
    Pending<String> id = storage.in(tx).record(reading, 1000);
    storage.in(tx).rank(reading);
    List<Pending<Boolean>> raised =
        Stream.of(2, 1, 3).map(value -> storage.in(tx).raise(day, 1, "max", value)).toList();
    assertThat(tx.execute()).isEmpty();
    assertThat(id.get()).matches("\\d+-0");
    assertThat(raised).map(Pending::get).containsExactly(true, false, true);
    assertThat(storage.highest(0)).containsExactly(new Scored<>(1L, 2.5));
    assertThat(server.call("HGET", "app:stats:2027-01-02:1", "max")).isEqualTo("3");
  }

  /** Two pushes go by the modules' names, so that the server keeps the words it was sent. */
  @Test
  void moduleCommandsAreSentAsWritten() {
    try (RedisServer recorder =
            RedisServer.start(
                "--rename-command", "RPUSH", "JSON.SET", "--rename-command", "LPUSH", "FT.SEARCH");
        Redis client = Redis.builder().uri(recorder.uri()).protocol(protocol).connect()) {
      Storage modules = new StorageCallsTest_StorageImpl(client, "app", TAGGED);
      modules.index(1, ROOF);
      assertThat(recorder.call("LRANGE", "app1", "0", "-1"))
          .isEqualTo(List.of("$", "{\"id\":1,\"capacity\":4.5,\"city\":\"Oslo\"}"));

      byte[] vector = {0, -128, 63, 13, 10};
      assertThat(modules.search("idx", "*=>[KNN 3 @v $BLOB]", vector).asLong()).isEqualTo(7);
      assertThat(modules.list("idx").get(2)).isEqualTo(vector);
      assertThat(recorder.call("LRANGE", "idx", "0", "1")).isEqualTo(List.of("2", "DIALECT"));
      assertThat(recorder.call("LRANGE", "idx", "3", "-1"))
          .isEqualTo(List.of("BLOB", "2", "PARAMS", "*=>[KNN 3 @v $BLOB]"));
    }
  }
}
