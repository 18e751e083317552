package dev.rubric.examples.springboot;

import dev.rubric.Scored;
import dev.rubric.annotations.Bound;
import dev.rubric.annotations.RedisCommand;
import dev.rubric.annotations.RedisRepository;
import java.util.List;

/** How often each product was liked. */
@RedisRepository
interface Likes {
  @Bound
  String prefix();

  @RedisCommand("ZINCRBY <prefix>:likes 1 <id>")
  double add(String id);

  @RedisCommand("ZRANGE <prefix>:likes 0 9 REV WITHSCORES")
  List<Scored<String>> topTen();

  @RedisCommand("ZREM <prefix>:likes <id>")
  void forget(String id);
}
