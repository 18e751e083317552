package dev.rubric.integration.values;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rubric.ReplyMappingException;
import dev.rubric.ServerErrorException;
import dev.rubric.annotations.RedisCommand;
import dev.rubric.annotations.RedisRepository;
import dev.rubric.annotations.Script;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.UUID;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RecordsTest extends UnderBothProtocols {
  enum Plan {
    FREE,
    PAID
  }

  record User(long id, boolean active, String name, Plan plan, Optional<Instant> seen) {}

  record Profile(String name, OptionalLong age) {}

  record Saved(long added, Profile profile, Map<String, String> asked, long visits) {}

  record Lock(boolean taken, String holder, List<Long> waiting) {}

  record Row(String table, long key) {}

  @RedisRepository
  interface Users {
    @RedisCommand("HSET user:<user.id> <user...>")
    long save(User user);

    @RedisCommand("HSET user:<id> <profile...>")
    long save(long id, Profile profile);

    @RedisCommand("HGETALL user:<id>")
    User find(long id);

    @RedisCommand("HGETALL user:<id>")
    Map<String, String> fields(long id);

    @RedisCommand("HMGET user:<id>")
    Optional<Profile> profile(long id);

    @RedisCommand({
      "HSET user:<id> <profile...>",
      "HMGET user:<id>",
      "HMGET user:<id> <fields...>",
      "INCR visits"
    })
    Saved saveAndRead(long id, Profile profile, String... fields);

    @RedisCommand({"HINCRBY user:<id> age 1", "HGETALL user:<id>"})
    Profile birthday(long id);

    @RedisCommand({"RPUSH recent <names...>", "LTRIM recent -2 -1", "LRANGE recent 0 -1"})
    List<String> remember(String... names);

    @RedisCommand({"INCR visits", "INCR user:<id>"})
    void broken(long id);

    @Script(file = "extend.lua", keys = "lock:<name>", args = "<token> <ttl:ms>")
    boolean extend(String name, UUID token, Duration ttl);

    @Script(
        value =
            """
            local holder = redis.call('GET', KEYS[1])
            if not holder then return {false} end
            return {true, holder, {1, 2}}
            """,
        keys = "lock:<name>")
    Lock inspect(String name);

    @Script(
        value = "return {KEYS, ARGV}",
        keys = "row:<rows.key...>",
        args = "<#rows> <rows...> <#profile> <profile...> [ <last> ]")
    List<List<String>> echo(List<Row> rows, Profile profile, String last);
  }

  private static final User ANN = new User(1, true, "Ann", Plan.PAID, Optional.of(Instant.EPOCH));

  private Users users;

  @BeforeEach
  void create() {
    users = new RecordsTest_UsersImpl(redis);
  }

  @Test
  void aRecordIsAFieldPerComponent() {
    assertThat(users.find(1)).isNull();
    assertThat(users.save(ANN)).isEqualTo(5);
    assertThat(users.fields(1))
        .isEqualTo(
            Map.of(
                "id",
                "1",
                "active",
                "1",
                "name",
                "Ann",
                "plan",
                "PAID",
                "seen",
                "1970-01-01T00:00:00Z"));
    server.call("HSET", "user:1", "unknown", "ignored");
    assertThat(users.find(1)).isEqualTo(ANN);
  }

  @Test
  void whatWasSavedIsWhatIsRead() {
    users.save(ANN);
    User bare = new User(1, false, null, null, Optional.empty());
    assertThat(users.save(bare)).isZero();
    assertThat(users.find(1)).isEqualTo(bare);
  }

  @Test
  void replacingEveryFieldKeepsTheExpiry() {
    users.save(1, new Profile("Ann", OptionalLong.empty()));
    server.call("EXPIRE", "user:1", "1000");
    users.save(1, new Profile(null, OptionalLong.of(30)));
    assertThat((Long) server.call("TTL", "user:1")).isPositive();
    assertThat(users.profile(1)).contains(new Profile(null, OptionalLong.of(30)));
    assertThat(users.save(1, new Profile(null, null))).isZero();
    assertThat(users.profile(1)).isEmpty();
  }

  @Test
  void aMissingPrimitiveIsNamed() {
    server.call("HSET", "user:1", "id", "1");
    assertThatThrownBy(() -> users.find(1))
        .isInstanceOf(ReplyMappingException.class)
        .hasMessageContainingAll("Users.find", "User.active");
  }

  @Test
  void eachCommandFillsItsComponentWhateverIsSkippedOrAdded() {
    Profile ann = new Profile("Ann", OptionalLong.empty());
    assertThat(users.saveAndRead(1, ann, "age", "name"))
        .isEqualTo(new Saved(1, ann, Map.of("name", "Ann"), 1));
    assertThat(users.saveAndRead(1, ann)).isEqualTo(new Saved(0, ann, Map.of(), 2));
    assertThat(users.saveAndRead(1, new Profile(null, null), "name"))
        .isEqualTo(new Saved(0, null, Map.of(), 3));
  }

  @Test
  void severalCommandsMayGiveTheLastReply() {
    assertThat(users.birthday(1)).isEqualTo(new Profile(null, OptionalLong.of(1)));
    assertThat(users.remember("a", "b", "c")).containsExactly("b", "c");
    assertThat(users.remember()).containsExactly("b", "c");
  }

  @Test
  void anErrorInAnyCommandIsThrown() {
    users.save(ANN);
    assertThatThrownBy(() -> users.broken(1))
        .isInstanceOf(ServerErrorException.class)
        .hasMessageContaining("WRONGTYPE");
  }

  @Test
  void scriptsTakeUnitsAndFillRecordsByPosition() {
    UUID token = new UUID(1, 2);
    assertThat(users.inspect("a")).isEqualTo(new Lock(false, null, List.of()));
    server.call("SET", "lock:a", token.toString());
    assertThat(users.inspect("a")).isEqualTo(new Lock(true, token.toString(), List.of(1L, 2L)));
    assertThat(users.extend("a", new UUID(3, 4), Duration.ofHours(1))).isFalse();
    assertThat(users.extend("a", token, Duration.ofHours(1))).isTrue();
    assertThat((Long) server.call("TTL", "lock:a")).isBetween(3500L, 3600L);
  }

  @Test
  void scriptsGetOnlyWhatTheirTemplatesName() {
    Profile ann = new Profile("Ann", OptionalLong.empty());
    assertThat(users.echo(List.of(new Row("a", 1), new Row("b", 2)), ann, "end"))
        .containsExactly(
            List.of("row:1", "row:2"), List.of("2", "a", "1", "b", "2", "1", "name", "Ann", "end"));
    assertThat(users.echo(List.of(), ann, null))
        .containsExactly(List.of(), List.of("0", "1", "name", "Ann"));
  }
}
