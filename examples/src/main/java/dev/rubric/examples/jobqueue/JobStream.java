package dev.rubric.examples.jobqueue;

import dev.rubric.StreamEntry;
import dev.rubric.annotations.Bound;
import dev.rubric.annotations.Idempotent;
import dev.rubric.annotations.RedisCommand;
import dev.rubric.annotations.RedisRepository;
import java.time.Duration;
import java.util.List;

/** Each job is done at least once: it stays with its worker until finished, or taken over. */
@RedisRepository
interface JobStream {
  record Job(String image, int width) {}

  record Claimed(String next, List<StreamEntry<Job>> jobs, List<String> deleted) {}

  @Bound
  String prefix();

  @RedisCommand("XADD <prefix>:jobs:stream * <job...>")
  void submit(Job job);

  @RedisCommand("XGROUP CREATE <prefix>:jobs:stream workers 0 MKSTREAM")
  void createGroup();

  @RedisCommand(
      "XREADGROUP GROUP workers <worker> COUNT 1 BLOCK <wait> STREAMS <prefix>:jobs:stream >")
  List<StreamEntry<Job>> take(String worker, Duration wait);

  @RedisCommand("XAUTOCLAIM <prefix>:jobs:stream workers <worker> <idle> <from> COUNT 1")
  Claimed claim(String worker, Duration idle, String from);

  /** No other group reads the stream, so a finished job need not be kept. */
  @Idempotent
  @RedisCommand({"XACK <prefix>:jobs:stream workers <id>", "XDEL <prefix>:jobs:stream <id>"})
  void finish(String id);

  @RedisCommand("DEL <prefix>:jobs:stream")
  void clear();
}
