package com.acme;

import dev.rubric.annotations.Cached;
import dev.rubric.annotations.RedisCommand;
import dev.rubric.annotations.RedisRepository;
import java.util.OptionalDouble;

@RedisRepository
interface Scores {
  @RedisCommand("ZADD scores <score> <player>")
  void submit(String player, double score);

  @Cached(ttl = "1m")
  @RedisCommand("ZSCORE scores <player>")
  OptionalDouble score(String player);
}
