package dev.rubric.examples.activity;

import dev.rubric.Subscription;
import dev.rubric.annotations.Bound;
import dev.rubric.annotations.RedisCommand;
import dev.rubric.annotations.RedisRepository;
import java.util.List;
import java.util.function.Consumer;

/** The latest events, and new ones as they happen. */
@RedisRepository
interface Feed {
  @Bound
  String prefix();

  /** The commands are one transaction, so no reader sees more than 100 events. */
  @RedisCommand({
    "LPUSH <prefix>:feed <event>",
    "LTRIM <prefix>:feed 0 99",
    "PUBLISH <prefix>:feed <event>"
  })
  void add(String event);

  /** Returns the events at positions 0 to {@code last}, newest first. */
  @RedisCommand("LRANGE <prefix>:feed 0 <last>")
  List<String> latest(int last);

  @RedisCommand("SUBSCRIBE <prefix>:feed")
  Subscription follow(Consumer<String> listener);

  @RedisCommand("DEL <prefix>:feed")
  void clear();
}
