package dev.rubric.examples.manual;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import dev.rubric.Codec;
import dev.rubric.ReplyMappingException;
import dev.rubric.annotations.Bound;
import dev.rubric.annotations.Encoded;
import dev.rubric.annotations.Json;
import dev.rubric.annotations.RedisCommand;
import dev.rubric.annotations.RedisRepository;
import dev.rubric.examples.OnServer;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Date;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.data.annotation.Id;
import org.springframework.data.redis.connection.RedisStandaloneConfiguration;
import org.springframework.data.redis.connection.jedis.JedisConnectionFactory;
import org.springframework.data.redis.core.RedisHash;
import org.springframework.data.redis.core.RedisKeyValueAdapter;
import org.springframework.data.redis.core.RedisTemplate;
import org.springframework.data.redis.core.index.Indexed;
import org.springframework.data.redis.serializer.RedisSerializer;

/** What the page on moving says of Spring Data Redis's data, tried with Spring itself. */
class SpringDataTest extends OnServer {
  @RedisHash("people")
  record Person(
      @Id String id,
      @Indexed String name,
      int age,
      boolean active,
      double large,
      double ratio,
      BigDecimal price,
      TimeUnit unit,
      UUID uuid,
      Instant joined,
      Duration pause,
      LocalDate day,
      LocalDateTime local,
      OffsetDateTime offset,
      ZonedDateTime zoned) {}

  record Address(String city) {}

  @RedisHash("people")
  record Nested(
      @Id String id,
      Date born,
      Address address,
      List<String> tags,
      Map<String, String> attributes) {}

  record Tagged(List<String> tags) {}

  record Described(Map<String, String> attributes) {}

  @RedisRepository
  interface Stored {
    @Bound
    Codec<Object> spring();

    @RedisCommand("GET <key>")
    @Encoded("spring")
    Optional<Object> find(@Encoded("spring") Object key);

    @RedisCommand("HGET <key> <field>")
    @Encoded("spring")
    Optional<Object> field(@Encoded("spring") Object key, @Encoded("spring") Object field);

    @RedisCommand("GET json")
    @Json
    Address address();

    @RedisCommand("GET json")
    @Json
    Tagged tagged();

    @RedisCommand("GET json")
    @Json
    Described described();

    @RedisCommand("HGETALL people:<id>")
    Optional<Person> person(String id);

    @RedisCommand("HGETALL people:<id>")
    Map<String, String> fields(String id);

    @RedisCommand("SMEMBERS people:name:<name>")
    Set<String> idsByName(String name);

    @RedisCommand({"HSET people:<person.id> <person...>", "SADD people <person.id>"})
    void save(Person person);
  }

  @AutoClose("destroy")
  private final JedisConnectionFactory factory =
      new JedisConnectionFactory(new RedisStandaloneConfiguration(server.host(), server.port()));

  private final RedisTemplate<Object, Object> template = new RedisTemplate<>();
  private final RedisSerializer<Object> java = RedisSerializer.java();
  private final Stored stored =
      new SpringDataTest_StoredImpl(redis, Codec.of(java::serialize, java::deserialize));

  @BeforeEach
  void connect() {
    factory.afterPropertiesSet();
    template.setConnectionFactory(factory);
    template.afterPropertiesSet();
  }

  @Test
  void aDefaultTemplatesKeysAndValuesAreReadThroughItsSerializer() {
    template.opsForValue().set("user:1", 7L);
    template.opsForHash().put("user:2", "name", "ada");

    assertThat(server.call("EXISTS", "user:1", "user:2")).isEqualTo(0L);
    assertThat(stored.find("user:1")).contains(7L);
    assertThat(stored.field("user:2", "name")).contains("ada");
  }

  @Test
  void jsonWithClassNamesIsPlainJsonOnlyWithoutCollections() {
    setJson(new Address("Oslo"));
    assertThat(stored.address()).isEqualTo(new Address("Oslo"));
    setJson(new Tagged(new ArrayList<>(List.of("a"))));
    assertThatThrownBy(stored::tagged).isInstanceOf(ReplyMappingException.class);
    setJson(new Described(new HashMap<>(Map.of("a", "b"))));
    assertThat(stored.described().attributes()).containsOnlyKeys("@class", "a");
  }

  private void setJson(Object value) {
    server.call("SET", "json", new String(RedisSerializer.json().serialize(value), UTF_8));
  }

  @Test
  void flatEntitiesAreReadInBothDirections() {
    RedisKeyValueAdapter entities = new RedisKeyValueAdapter(template);
    Person theirs = person("1", Double.POSITIVE_INFINITY);
    entities.put("1", theirs, "people");
    assertThat(stored.person("1")).contains(theirs);
    assertThat(stored.idsByName("ada")).containsExactly("1");

    Person ours = person("2", 0.5);
    stored.save(ours);
    assertThat(entities.getAllOf("people", Person.class)).containsExactlyInAnyOrder(theirs, ours);
  }

  @Test
  void nestedPropertiesAreFieldsNamedByTheirPaths() {
    Nested nested =
        new Nested(
            "1",
            Date.from(Instant.ofEpochMilli(1500)),
            new Address("Oslo"),
            List.of("a"),
            Map.of("colour", "red"));
    new RedisKeyValueAdapter(template).put("1", nested, "people");
    assertThat(stored.fields("1"))
        .contains(
            entry("born", "1500"),
            entry("address.city", "Oslo"),
            entry("tags.[0]", "a"),
            entry("attributes.[colour]", "red"));
  }

  private static Person person(String id, double ratio) {
    ZonedDateTime at = ZonedDateTime.parse("2027-01-02T08:30+01:00[Europe/Paris]");
    return new Person(
        id,
        "ada",
        36,
        true,
        1e10,
        ratio,
        new BigDecimal("1.50"),
        TimeUnit.DAYS,
        new UUID(1, 2),
        at.toInstant(),
        Duration.ofSeconds(90),
        at.toLocalDate(),
        at.toLocalDateTime(),
        at.toOffsetDateTime(),
        at);
  }
}
