package dev.rubric.examples.ratelimiter;

import dev.rubric.annotations.Bound;
import dev.rubric.annotations.CallOptions;
import dev.rubric.annotations.RedisCommand;
import dev.rubric.annotations.RedisRepository;
import dev.rubric.annotations.Script;
import java.time.Duration;

/** Each caller's requests in a window of time that opens with the first of them. */
@RedisRepository
interface Windows {
  @Bound
  String prefix();

  /** Counts a request, and returns the count. The request is waiting, so there is one attempt. */
  @CallOptions(retries = 0)
  @Script(file = "count.lua", keys = "<prefix>:rate:<caller>", args = "<window:ms>")
  long count(String caller, Duration window);

  @RedisCommand("DEL <prefix>:rate:<caller>")
  void clear(String caller);
}
