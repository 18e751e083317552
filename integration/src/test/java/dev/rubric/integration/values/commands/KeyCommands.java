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
import java.util.Set;
import java.util.stream.Stream;

/** The commands for keys of any type, and whole databases. */
@RedisRepository
interface KeyCommands extends Family {
  @RedisCommand("SET <key> <value>")
  boolean set(String key, String value);

  @RedisCommand("EXISTS a b")
  long exists();

  @RedisCommand("TOUCH a")
  long touch();

  @RedisCommand("TYPE a")
  String type();

  @RedisCommand("COPY a b")
  boolean copy();

  @RedisCommand("RENAME b c")
  boolean rename();

  @RedisCommand("RENAMENX c a")
  boolean renameIfFree();

  @RedisCommand("KEYS *")
  Set<String> keys();

  @RedisCommand("SCAN 0 MATCH a")
  Stream<String> scan();

  @RedisCommand("RANDOMKEY")
  String randomKey();

  @RedisCommand("DBSIZE")
  long size();

  @RedisCommand("TTL a")
  Optional<Duration> ttl();

  @RedisCommand("EXPIRE a <ttl>")
  boolean expire(Duration ttl);

  @RedisCommand("PEXPIRE a <ttl>")
  boolean expireMillis(Duration ttl);

  @RedisCommand("PTTL a")
  Duration ttlMillis();

  @RedisCommand("EXPIREAT a <at>")
  boolean expireAt(Instant at);

  @RedisCommand("PEXPIREAT a <at>")
  boolean expireAtMillis(Instant at);

  @RedisCommand("EXPIRETIME a")
  Instant expiry();

  @RedisCommand("PEXPIRETIME a")
  Instant expiryMillis();

  @RedisCommand("PERSIST a")
  boolean persist();

  @RedisCommand("DUMP a")
  byte[] dump();

  @RedisCommand("RESTORE d 0 <dump>")
  boolean restore(byte[] dump);

  @RedisCommand("OBJECT ENCODING d")
  String encoding();

  @RedisCommand("OBJECT REFCOUNT d")
  Long references();

  @RedisCommand("OBJECT IDLETIME d")
  Duration idle();

  @RedisCommand("MEMORY USAGE d")
  Long memory();

  @RedisCommand("OBJECT FREQ d")
  Integer frequency();

  @RedisCommand("MIGRATE <host> <port> missing 1 <timeout>")
  String migrate(String host, int port, Duration timeout);

  @RedisCommand("RPUSH ids 1 2")
  long push();

  @RedisCommand("MSET weight:1 9 weight:2 5 name:2 Bo")
  boolean describe();

  @RedisCommand("SORT ids BY weight:* GET name:*")
  List<String> sort();

  @RedisCommand("SORT ids BY weight:* GET # GET weight:*")
  Map<Long, Integer> sortPairs();

  @RedisCommand("SORT_RO ids DESC")
  List<Long> sortReadOnly();

  @RedisCommand("MOVE d 1")
  boolean move();

  @RedisCommand("DEL a")
  long delete();

  @RedisCommand("UNLINK c")
  long unlink();

  @RedisCommand("SWAPDB 0 1")
  boolean swap();

  @RedisCommand("FLUSHDB")
  boolean flush();

  @RedisCommand("FLUSHALL")
  boolean flushAll();

  @Override
  default void exercise(RedisServer server, Set<String> known) {
    assertThat(set("a", "1")).isTrue();
    assertThat(exists()).isEqualTo(1);
    assertThat(touch()).isEqualTo(1);
    assertThat(type()).isEqualTo("string");
    assertThat(copy()).isTrue();
    assertThat(rename()).isTrue();
    assertThat(renameIfFree()).isFalse();
    assertThat(keys()).containsExactlyInAnyOrder("a", "c");
    assertThat(scan()).containsExactly("a");
    assertThat(randomKey()).isIn("a", "c");
    assertThat(size()).isEqualTo(2);
    assertThat(ttl()).isEmpty();
    assertThat(expire(HOUR)).isTrue();
    assertThat(expireMillis(HOUR)).isTrue();
    assertThat(ttlMillis()).isBetween(HOUR.minusMinutes(5), HOUR);
    assertThat(expireAt(LATER)).isTrue();
    assertThat(expireAtMillis(LATER)).isTrue();
    if (known.contains("EXPIRETIME")) {
      assertThat(expiry()).isEqualTo(LATER);
      assertThat(expiryMillis()).isEqualTo(LATER);
    }
    assertThat(persist()).isTrue();
    assertThat(dump()).isNotEmpty();
    assertThat(restore(dump())).isTrue();
    assertThat(encoding()).isEqualTo("int");
    assertThat(references()).isPositive();
    assertThat(idle()).isLessThan(HOUR);
    assertThat(memory()).isPositive();
    server.call("CONFIG", "SET", "maxmemory-policy", "allkeys-lfu");
    assertThat(frequency()).isNotNegative();
    server.call("CONFIG", "SET", "maxmemory-policy", "noeviction");
    assertThat(migrate(server.host(), server.port(), HOUR)).isEqualTo("NOKEY");
    assertThat(push()).isEqualTo(2);
    assertThat(describe()).isTrue();
    assertThat(sort()).containsExactly("Bo", null);
    assertThat(sortPairs()).containsExactly(entry(2L, 5), entry(1L, 9));
    if (known.contains("SORT_RO")) {
      assertThat(sortReadOnly()).containsExactly(2L, 1L);
    }
    assertThat(move()).isTrue();
    assertThat(delete()).isEqualTo(1);
    assertThat(unlink()).isEqualTo(1);
    assertThat(swap()).isTrue();
    assertThat(flush()).isTrue();
    assertThat(flushAll()).isTrue();
  }
}
