package sample;

import dev.rubric.*;
import dev.rubric.annotations.*;
import java.time.*;
import java.util.*;
import java.util.concurrent.*;

@RedisRepository
interface Times {
  record Job(String queue, String body) {}

  @RedisCommand("EXPIREAT <key> <at>")
  boolean expire(String key, Instant at);

  @RedisCommand("PTTL <key>")
  Optional<Duration> ttl(String key);

  @RedisCommand("ZADD due:<day> <at:ms> <id>")
  void schedule(LocalDate day, Instant at, long id);

  @RedisCommand("BLPOP jobs <wait>")
  Job take(Duration wait);

  @RedisCommand(value = {"INCR orders", "WAIT 1 <wait>"}, atomic = false)
  long order(Duration wait);
}
