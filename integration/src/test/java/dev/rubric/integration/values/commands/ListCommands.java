package dev.rubric.integration.values.commands;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rubric.annotations.RedisCommand;
import dev.rubric.annotations.RedisRepository;
import dev.rubric.testing.RedisServer;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;

/** The commands for lists. */
@RedisRepository
interface ListCommands extends Family {
  @RedisCommand("RPUSH l <values...>")
  long append(int... values);

  @RedisCommand("LPUSH l 2")
  long prepend();

  @RedisCommand("LPUSHX l 1")
  long prependIfThere();

  @RedisCommand("RPUSHX none 1")
  long appendIfThere();

  @RedisCommand("LINSERT l BEFORE 1 0")
  long insert();

  @RedisCommand("LSET l 0 -1")
  boolean set();

  @RedisCommand("LINDEX l 0")
  Integer get();

  @RedisCommand("LPOS l 2")
  OptionalLong position();

  @RedisCommand("LREM l 0 -1")
  long remove();

  @RedisCommand("LTRIM l 0 11")
  boolean trim();

  @RedisCommand("LLEN l")
  long size();

  @RedisCommand("LPOP l 2")
  List<Integer> popFirst();

  @RedisCommand("RPOP l")
  Integer popLast();

  @RedisCommand("BLPOP l <wait>")
  Map.Entry<String, Integer> takeFirst(Duration wait);

  @RedisCommand("BRPOP l <wait>")
  Map.Entry<String, Integer> takeLast(Duration wait);

  @RedisCommand("LMOVE l m LEFT RIGHT")
  Integer move();

  @RedisCommand("BLMOVE l m LEFT RIGHT <wait>")
  Integer awaitMove(Duration wait);

  @RedisCommand("RPOPLPUSH l m")
  Integer rotate();

  @RedisCommand("BRPOPLPUSH l m <wait>")
  Integer awaitRotate(Duration wait);

  @RedisCommand("LRANGE m 0 -1")
  List<Integer> range();

  @RedisCommand("LMPOP <#keys> <keys...> LEFT COUNT 2")
  Map.Entry<String, List<Integer>> popAny(String... keys);

  @RedisCommand("BLMPOP <wait> 1 l LEFT")
  Map.Entry<String, List<Integer>> takeAny(Duration wait);

  @Override
  default void exercise(RedisServer server, Set<String> known) {
    assertThat(append(3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13)).isEqualTo(11);
    assertThat(prepend()).isEqualTo(12);
    assertThat(prependIfThere()).isEqualTo(13);
    assertThat(appendIfThere()).isEqualTo(0);
    assertThat(insert()).isEqualTo(14);
    assertThat(set()).isTrue();
    assertThat(get()).isEqualTo(-1);
    assertThat(position()).hasValue(2);
    assertThat(remove()).isEqualTo(1);
    assertThat(trim()).isTrue();
    assertThat(size()).isEqualTo(12);
    assertThat(popFirst()).containsExactly(1, 2);
    assertThat(popLast()).isEqualTo(12);
    assertThat(takeFirst(HOUR)).isEqualTo(Map.entry("l", 3));
    assertThat(takeLast(HOUR)).isEqualTo(Map.entry("l", 11));
    assertThat(move()).isEqualTo(4);
    assertThat(awaitMove(HOUR)).isEqualTo(5);
    assertThat(rotate()).isEqualTo(10);
    assertThat(awaitRotate(HOUR)).isEqualTo(9);
    assertThat(range()).containsExactly(9, 10, 4, 5);
    if (known.contains("LMPOP")) {
      assertThat(popAny("none", "l")).isEqualTo(Map.entry("l", List.of(6, 7)));
      assertThat(takeAny(HOUR)).isEqualTo(Map.entry("l", List.of(8)));
    }
  }
}
