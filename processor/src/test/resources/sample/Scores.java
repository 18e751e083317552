package sample;

import dev.rubric.*;
import dev.rubric.annotations.*;
import java.time.*;
import java.util.*;
import java.util.concurrent.*;

@RedisRepository
public interface Scores {
  @RedisCommand("ZADD scores:{<game>} <score> <player>")
  void submit(String game, String player, double score);

  @RedisCommand("ZRANGE scores:{<game>} 0 <last> REV WITHSCORES")
  List<Scored<String>> top(String game, int last);

  @RedisCommand("ZSCORE scores:{<game>} <player>")
  @CallOptions(timeout = "250ms", retries = 1, readFrom = ReadFrom.PREFER_REPLICA)
  CompletableFuture<OptionalDouble> score(String game, String player);

  @Idempotent
  @RedisCommand("DEL scores:{<game>}")
  CompletionStage<Void> reset(String game);
}
