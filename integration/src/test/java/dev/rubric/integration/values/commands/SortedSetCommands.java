package dev.rubric.integration.values.commands;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rubric.RangeEnd;
import dev.rubric.Scored;
import dev.rubric.annotations.RedisCommand;
import dev.rubric.annotations.RedisRepository;
import dev.rubric.testing.RedisServer;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Stream;

/** The commands for sorted sets. */
@RedisRepository
interface SortedSetCommands extends Family {
  record Popped(String key, String member, double score) {}

  @RedisCommand("ZADD z 1 a 2 b 3 c 4 d 5 e 6 f 7 g 8 h 9 i")
  long add();

  @RedisCommand("ZINCRBY z 0.5 a")
  double addToScore();

  @RedisCommand("ZCARD z")
  long size();

  @RedisCommand("ZCOUNT z <min> +inf")
  long count(RangeEnd<Integer> min);

  @RedisCommand("ZSCORE z a")
  Double score();

  @RedisCommand("ZMSCORE z a none")
  List<Double> scores();

  @RedisCommand("ZRANK z b")
  Long rank();

  @RedisCommand("ZREVRANK z none")
  OptionalLong rankFromTop();

  @RedisCommand("ZRANGE z 0 0 WITHSCORES")
  List<Scored<String>> range();

  @RedisCommand("ZREVRANGE z 0 0")
  List<String> top();

  @RedisCommand("ZRANGEBYSCORE z 2 3")
  List<String> byScore();

  @RedisCommand("ZREVRANGEBYSCORE z 3 (2 WITHSCORES")
  Map<String, Long> byScoreFromTop();

  @RedisCommand("ZRANGESTORE y z 0 0")
  long storeRange();

  @RedisCommand("ZRANDMEMBER y 1 WITHSCORES")
  List<Scored<String>> random();

  @RedisCommand("ZSCAN y 0")
  Stream<Scored<String>> scan();

  @RedisCommand("ZINTER 2 y z WITHSCORES")
  List<Scored<String>> intersection();

  @RedisCommand("ZUNION 2 y z")
  List<String> union();

  @RedisCommand("ZDIFF 2 y z")
  List<String> difference();

  @RedisCommand("ZINTERSTORE x 2 y z")
  long storeIntersection();

  @RedisCommand("ZDIFFSTORE x 2 z y")
  long storeDifference();

  @RedisCommand("ZUNIONSTORE names 1 z WEIGHTS 0")
  long storeUnion();

  @RedisCommand("ZLEXCOUNT names <min> +")
  long countNames(RangeEnd<String> min);

  @RedisCommand("ZRANGEBYLEX names - (b")
  List<String> byName();

  @RedisCommand("ZREVRANGEBYLEX names <max> [h")
  List<String> byNameFromTop(RangeEnd<String> max);

  @RedisCommand("ZREMRANGEBYLEX names - [c")
  long removeByName();

  @RedisCommand("ZREMRANGEBYRANK x 0 1")
  long removeByRank();

  @RedisCommand("ZREMRANGEBYSCORE x 9 9")
  long removeByScore();

  @RedisCommand("ZREM z a")
  long remove();

  @RedisCommand("ZPOPMIN z")
  Scored<String> popLowest();

  @RedisCommand("ZPOPMAX z 1")
  List<Scored<String>> popHighest();

  @RedisCommand("BZPOPMIN z <wait>")
  Popped takeLowest(Duration wait);

  @RedisCommand("BZPOPMAX z <wait>")
  Popped takeHighest(Duration wait);

  @RedisCommand("ZINTERCARD 2 x z")
  long countIntersection();

  @RedisCommand("ZMPOP 1 z MIN")
  Map.Entry<String, List<Scored<String>>> popAny();

  @RedisCommand("BZMPOP <wait> 1 z MAX")
  Map.Entry<String, Map<String, Integer>> takeAny(Duration wait);

  @Override
  default void exercise(RedisServer server, Set<String> known) {
    assertThat(add()).isEqualTo(9);
    assertThat(addToScore()).isEqualTo(1.5);
    assertThat(size()).isEqualTo(9);
    assertThat(count(RangeEnd.exclusive(7))).isEqualTo(2);
    assertThat(score()).isEqualTo(1.5);
    assertThat(scores()).containsExactly(1.5, null);
    assertThat(rank()).isEqualTo(1);
    assertThat(rankFromTop()).isEmpty();
    assertThat(range()).containsExactly(new Scored<>("a", 1.5));
    assertThat(top()).containsExactly("i");
    assertThat(byScore()).containsExactly("b", "c");
    assertThat(byScoreFromTop()).isEqualTo(Map.of("c", 3L));
    assertThat(storeRange()).isEqualTo(1);
    assertThat(random()).containsExactly(new Scored<>("a", 1.5));
    assertThat(scan()).containsExactly(new Scored<>("a", 1.5));
    assertThat(intersection()).containsExactly(new Scored<>("a", 3));
    assertThat(union()).hasSize(9);
    assertThat(difference()).isEmpty();
    assertThat(storeIntersection()).isEqualTo(1);
    assertThat(storeDifference()).isEqualTo(8);
    assertThat(storeUnion()).isEqualTo(9);
    assertThat(countNames(RangeEnd.inclusive("h"))).isEqualTo(2);
    assertThat(byName()).containsExactly("a");
    assertThat(byNameFromTop(RangeEnd.unbounded())).containsExactly("i", "h");
    assertThat(removeByName()).isEqualTo(3);
    assertThat(removeByRank()).isEqualTo(2);
    assertThat(removeByScore()).isEqualTo(1);
    assertThat(remove()).isEqualTo(1);
    assertThat(popLowest()).isEqualTo(new Scored<>("b", 2));
    assertThat(popHighest()).containsExactly(new Scored<>("i", 9));
    assertThat(takeLowest(HOUR)).isEqualTo(new Popped("z", "c", 3));
    assertThat(takeHighest(HOUR)).isEqualTo(new Popped("z", "h", 8));
    if (known.contains("ZMPOP")) {
      assertThat(countIntersection()).isEqualTo(4);
      assertThat(popAny()).isEqualTo(Map.entry("z", List.of(new Scored<>("d", 4))));
      assertThat(takeAny(HOUR)).isEqualTo(Map.entry("z", Map.of("g", 7)));
    }
  }
}
