package dev.rubric.integration.values.commands;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.rubric.annotations.RedisCommand;
import dev.rubric.annotations.RedisRepository;
import dev.rubric.testing.RedisServer;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;

/** The commands for hashes. */
@RedisRepository
interface HashCommands extends Family {
  @RedisCommand("HSET h <fields...>")
  long set(Map<String, Integer> fields);

  @RedisCommand("HRANDFIELD h 1 WITHVALUES")
  List<Map.Entry<String, Integer>> random();

  @RedisCommand("HSCAN h 0")
  Stream<Map.Entry<String, Integer>> scan();

  @RedisCommand("HMSET h b 2")
  boolean setMany();

  @RedisCommand("HSETNX h b 3")
  boolean setIfAbsent();

  @RedisCommand("HGET h b")
  OptionalInt get();

  @RedisCommand("HMGET h a none")
  Map<String, Integer> some();

  @RedisCommand("HGETALL h")
  Map<String, Integer> all();

  @RedisCommand("HKEYS h")
  Set<String> fields();

  @RedisCommand("HVALS h")
  List<Long> values();

  @RedisCommand("HLEN h")
  long size();

  @RedisCommand("HSTRLEN h a")
  long length();

  @RedisCommand("HEXISTS h a")
  boolean has();

  @RedisCommand("HINCRBY h a 2")
  long add();

  @RedisCommand("HINCRBYFLOAT h a 0.5")
  double addFraction();

  @RedisCommand("HSCAN h 0 NOVALUES")
  Stream<String> scanFields();

  @RedisCommand("HEXPIRE h <ttl> FIELDS <#fields> <fields...>")
  List<Integer> expire(Duration ttl, String... fields);

  @RedisCommand("HPEXPIRE h <ttl> FIELDS 1 a")
  List<Integer> expireMillis(Duration ttl);

  @RedisCommand("HTTL h FIELDS 1 b")
  List<Optional<Duration>> ttl();

  @RedisCommand("HPTTL h FIELDS 1 a")
  List<Duration> ttlMillis();

  @RedisCommand("HEXPIREAT h <at> FIELDS 1 a")
  List<Integer> expireAt(Instant at);

  @RedisCommand("HPEXPIREAT h <at> FIELDS 1 a")
  List<Integer> expireAtMillis(Instant at);

  @RedisCommand("HEXPIRETIME h FIELDS 1 a")
  List<Instant> expiry();

  @RedisCommand("HPEXPIRETIME h FIELDS 1 a")
  List<Instant> expiryMillis();

  @RedisCommand("HPERSIST h FIELDS 1 a")
  List<Integer> persist();

  @RedisCommand("HSETEX h PX <ttl> FIELDS <#fields> <fields...>")
  boolean setFor(Duration ttl, Map<String, Integer> fields);

  @RedisCommand("HGETEX h PERSIST FIELDS 1 c")
  List<Integer> getAndPersist();

  @RedisCommand("HGETDEL h FIELDS 2 c none")
  List<Integer> take();

  @RedisCommand("HDEL h a b")
  long delete();

  @Override
  default void exercise(RedisServer server, Set<String> known) {
    assertThat(set(Map.of("a", 1))).isEqualTo(1);
    assertThat(random()).containsExactly(Map.entry("a", 1));
    assertThat(scan()).containsExactly(Map.entry("a", 1));
    assertThat(setMany()).isTrue();
    assertThat(setIfAbsent()).isFalse();
    assertThat(get()).hasValue(2);
    assertThat(some()).containsExactly(entry("a", 1));
    assertThat(all()).isEqualTo(Map.of("a", 1, "b", 2));
    assertThat(fields()).isEqualTo(Set.of("a", "b"));
    assertThat(values()).containsExactly(1L, 2L);
    assertThat(size()).isEqualTo(2);
    assertThat(length()).isEqualTo(1);
    assertThat(has()).isTrue();
    assertThat(add()).isEqualTo(3);
    assertThat(addFraction()).isEqualTo(3.5);
    if (known.contains("HEXPIRE")) {
      assertThat(scanFields()).containsExactly("a", "b");
      assertThat(expire(HOUR, "a", "none")).containsExactly(1, -2);
      assertThat(expireMillis(HOUR)).containsExactly(1);
      assertThat(ttl()).containsExactly(Optional.empty());
      assertThat(ttlMillis())
          .singleElement()
          .matches(ttl -> ttl.toHours() <= 1 && ttl.toMinutes() > 50);
      assertThat(expireAt(LATER)).containsExactly(1);
      assertThat(expireAtMillis(LATER)).containsExactly(1);
      assertThat(expiry()).containsExactly(LATER);
      assertThat(expiryMillis()).containsExactly(LATER);
      assertThat(persist()).containsExactly(1);
    }
    if (known.contains("HGETDEL")) {
      assertThat(setFor(HOUR, Map.of("c", 4))).isTrue();
      assertThat(getAndPersist()).containsExactly(4);
      assertThat(take()).containsExactly(4, null);
    }
    assertThat(delete()).isEqualTo(2);
  }
}
