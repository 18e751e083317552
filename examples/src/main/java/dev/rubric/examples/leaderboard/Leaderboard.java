package dev.rubric.examples.leaderboard;

import dev.rubric.Scored;
import dev.rubric.annotations.Bound;
import dev.rubric.annotations.RedisCommand;
import dev.rubric.annotations.RedisRepository;
import java.util.List;
import java.util.OptionalLong;

/** Each player's best score in each game. */
@RedisRepository
interface Leaderboard {
  @Bound
  String prefix();

  /** Returns whether this is the player's best score so far. */
  @RedisCommand("ZADD <prefix>:scores:<game> GT CH <score> <player>")
  boolean submit(String game, String player, double score);

  /** Returns the players at positions 0 to {@code last}, best first. */
  @RedisCommand("ZRANGE <prefix>:scores:<game> 0 <last> REV WITHSCORES")
  List<Scored<String>> top(String game, int last);

  /** Returns how many players are listed above this one. */
  @RedisCommand("ZREVRANK <prefix>:scores:<game> <player>")
  OptionalLong position(String game, String player);

  @RedisCommand("DEL <prefix>:scores:<game>")
  void clear(String game);
}
