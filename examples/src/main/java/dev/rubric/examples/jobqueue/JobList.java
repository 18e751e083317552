package dev.rubric.examples.jobqueue;

import dev.rubric.annotations.Bound;
import dev.rubric.annotations.RedisCommand;
import dev.rubric.annotations.RedisRepository;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Each job goes to one worker, at most once: it is lost if that worker dies. */
@RedisRepository
interface JobList {
  @Bound
  String prefix();

  @RedisCommand("LPUSH <prefix>:jobs:list <jobs...>")
  void submit(List<String> jobs);

  /** Returns the list's name and its oldest job. */
  @RedisCommand("BRPOP <prefix>:jobs:list <wait>")
  Optional<Map.Entry<String, String>> take(Duration wait);

  @RedisCommand("DEL <prefix>:jobs:list")
  void clear();

  /** Handles jobs until none has come for {@code wait}. */
  default void work(Duration wait, Consumer<String> handler) {
    for (var job = take(wait); job.isPresent(); job = take(wait)) {
      handler.accept(job.get().getValue());
    }
  }
}
