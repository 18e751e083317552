package dev.rubric.integration.values.commands;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rubric.annotations.RedisCommand;
import dev.rubric.annotations.RedisRepository;
import dev.rubric.testing.RedisServer;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The commands for sets. */
@RedisRepository
interface SetCommands extends Family {
  @RedisCommand("SADD <key> <members...>")
  long add(String key, int... members);

  @RedisCommand("SMOVE s t 3")
  boolean move();

  @RedisCommand("SUNIONSTORE all s t")
  long storeUnion();

  @RedisCommand("SINTERSTORE both all t")
  long storeIntersection();

  @RedisCommand("SDIFFSTORE rest all t")
  long storeDifference();

  @RedisCommand("SUNION s t")
  Set<Integer> union();

  @RedisCommand("SINTER all t")
  Set<Integer> intersection();

  @RedisCommand("SDIFF all s")
  Set<Integer> difference();

  @RedisCommand("SINTERCARD 2 all s")
  long countIntersection();

  @RedisCommand("SCARD s")
  long size();

  @RedisCommand("SISMEMBER s 1")
  boolean has();

  @RedisCommand("SMISMEMBER s <members...>")
  Map<Integer, Boolean> hasEach(int... members);

  @RedisCommand("SMEMBERS s")
  Set<Integer> members();

  @RedisCommand("SSCAN t 0")
  Stream<Integer> scan();

  @RedisCommand("SRANDMEMBER t")
  Integer random();

  @RedisCommand("SPOP t 5")
  Set<Integer> pop();

  @RedisCommand("SREM s 1 9")
  long remove();

  @Override
  default void exercise(RedisServer server, Set<String> known) {
    assertThat(add("s", 1, 2, 3)).isEqualTo(3);
    assertThat(move()).isTrue();
    assertThat(storeUnion()).isEqualTo(3);
    assertThat(storeIntersection()).isEqualTo(1);
    assertThat(storeDifference()).isEqualTo(2);
    assertThat(union()).isEqualTo(Set.of(1, 2, 3));
    assertThat(intersection()).containsExactly(3);
    assertThat(difference()).containsExactly(3);
    if (known.contains("SINTERCARD")) {
      assertThat(countIntersection()).isEqualTo(2);
    }
    assertThat(size()).isEqualTo(2);
    assertThat(has()).isTrue();
    assertThat(hasEach(1, 3)).isEqualTo(Map.of(1, true, 3, false));
    assertThat(members()).isEqualTo(Set.of(1, 2));
    assertThat(scan()).containsExactly(3);
    assertThat(random()).isEqualTo(3);
    assertThat(pop()).containsExactly(3);
    assertThat(remove()).isEqualTo(1);
  }
}
