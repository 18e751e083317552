package dev.rubric.integration.values.commands;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rubric.annotations.RedisCommand;
import dev.rubric.annotations.RedisRepository;
import dev.rubric.testing.RedisServer;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;

/** The commands for strings, bitmaps and HyperLogLogs. */
@RedisRepository
interface StringCommands extends Family {
  @RedisCommand("SETEX a <ttl> x")
  boolean setFor(Duration ttl);

  @RedisCommand("PSETEX a <ttl> x")
  boolean setForMillis(Duration ttl);

  @RedisCommand("SETNX a y")
  boolean setIfAbsent();

  @RedisCommand("APPEND a yz")
  long append();

  @RedisCommand("SETRANGE a 0 w")
  long overwrite();

  @RedisCommand("STRLEN a")
  int length();

  @RedisCommand("GETRANGE a 1 2")
  String range();

  @RedisCommand("SUBSTR a 0 0")
  String substring();

  @RedisCommand("GETEX a PERSIST")
  String getAndPersist();

  @RedisCommand("GETSET a 1")
  String swap();

  @RedisCommand("INCR a")
  long increment();

  @RedisCommand("INCRBY a 5")
  long add();

  @RedisCommand("DECR a")
  long decrement();

  @RedisCommand("DECRBY a 2")
  long subtract();

  @RedisCommand("INCRBYFLOAT a <amount>")
  BigDecimal addFraction(double amount);

  @RedisCommand("GET a")
  OptionalDouble get();

  @RedisCommand("GETDEL a")
  Double take();

  @RedisCommand("MSETNX <values...>")
  boolean setAllIfAbsent(Map<String, String> values);

  @RedisCommand("MGET a none")
  List<Optional<String>> getAll();

  @RedisCommand("LCS a b")
  String common();

  @RedisCommand(value = "STRALGO LCS KEYS a b", unchecked = true)
  String commonBefore7();

  @RedisCommand("MSETEX <#values> <values...> PX <ttl>")
  boolean setAllFor(Map<String, Long> values, Duration ttl);

  @RedisCommand("DIGEST a")
  String digest();

  @RedisCommand("DELEX a IFEQ kitten")
  boolean deleteIf();

  @RedisCommand("DELIFEQ a kitten")
  boolean deleteIfEqual();

  @RedisCommand("INCREX hits BYINT 3 EX <ttl>")
  List<Long> addFor(Duration ttl);

  @RedisCommand("SETBIT bits 7 <on>")
  boolean setBit(boolean on);

  @RedisCommand("GETBIT bits 7")
  boolean bit();

  @RedisCommand("BITCOUNT bits")
  long countBits();

  @RedisCommand("BITPOS bits 1")
  long firstBit();

  @RedisCommand("BITOP NOT inverse bits")
  long invert();

  @RedisCommand("BITFIELD inverse OVERFLOW FAIL INCRBY u8 0 1 INCRBY u8 0 1")
  List<Long> addToField();

  @RedisCommand("BITFIELD_RO inverse GET u4 #1")
  List<Integer> field();

  @RedisCommand("PFADD seen <ids...>")
  boolean see(long... ids);

  @RedisCommand("PFMERGE all seen")
  boolean merge();

  @RedisCommand("PFCOUNT all")
  long distinct();

  @Override
  default void exercise(RedisServer server, Set<String> known) {
    assertThat(setFor(HOUR)).isTrue();
    assertThat(setForMillis(HOUR)).isTrue();
    assertThat(setIfAbsent()).isFalse();
    assertThat(append()).isEqualTo(3);
    assertThat(overwrite()).isEqualTo(3);
    assertThat(length()).isEqualTo(3);
    assertThat(range()).isEqualTo("yz");
    assertThat(substring()).isEqualTo("w");
    assertThat(getAndPersist()).isEqualTo("wyz");
    assertThat(swap()).isEqualTo("wyz");
    assertThat(increment()).isEqualTo(2);
    assertThat(add()).isEqualTo(7);
    assertThat(decrement()).isEqualTo(6);
    assertThat(subtract()).isEqualTo(4);
    assertThat(addFraction(0.5)).isEqualTo("4.5");
    assertThat(get()).hasValue(4.5);
    assertThat(take()).isEqualTo(4.5);
    assertThat(setAllIfAbsent(Map.of("a", "kitten", "b", "mitten"))).isTrue();
    assertThat(getAll()).containsExactly(Optional.of("kitten"), Optional.empty());
    if (known.contains("LCS")) {
      assertThat(common()).isEqualTo("itten");
    }
    if (known.contains("STRALGO")) {
      assertThat(commonBefore7()).isEqualTo("itten");
    }
    if (known.contains("MSETEX")) {
      assertThat(setAllFor(Map.of("n", 1L), HOUR)).isTrue();
    }
    if (known.contains("DELEX")) {
      assertThat(digest()).hasSize(16);
      assertThat(deleteIf()).isTrue();
    }
    if (known.contains("DELIFEQ")) {
      assertThat(deleteIfEqual()).isTrue();
    }
    if (known.contains("INCREX")) {
      assertThat(addFor(HOUR)).containsExactly(3L, 3L);
    }
    assertThat(setBit(true)).isFalse();
    assertThat(bit()).isTrue();
    assertThat(countBits()).isEqualTo(1);
    assertThat(firstBit()).isEqualTo(7);
    assertThat(invert()).isEqualTo(1);
    assertThat(addToField()).containsExactly(255L, null);
    assertThat(field()).containsExactly(15);
    assertThat(see(1, 2, 2)).isTrue();
    assertThat(merge()).isTrue();
    assertThat(distinct()).isEqualTo(2);
  }
}
