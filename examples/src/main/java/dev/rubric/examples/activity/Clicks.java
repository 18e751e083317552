package dev.rubric.examples.activity;

import dev.rubric.annotations.Bound;
import dev.rubric.annotations.RedisCommand;
import dev.rubric.annotations.RedisRepository;
import java.util.List;
import java.util.Map;

/** Who clicked each link, and how often it was clicked. */
@RedisRepository
interface Clicks {
  @Bound
  String prefix();

  /** A bitmap is as long as its highest user number, so users are numbered from 0 without gaps. */
  @RedisCommand({
    "SETBIT <prefix>:clickers:<link> <user> 1",
    "INCR <prefix>:clicks:<link>",
    "SADD <prefix>:links <link>"
  })
  void click(String link, int user);

  @RedisCommand("GETBIT <prefix>:clickers:<link> <user>")
  boolean hasClicked(String link, int user);

  @RedisCommand("BITCOUNT <prefix>:clickers:<link>")
  long countUsers(String link);

  /** Returns links with their clicks, most first. In a cluster, the prefix must hold a hash tag. */
  @RedisCommand(
      "SORT <prefix>:links BY <prefix>:clicks:* LIMIT 0 <count> GET # GET <prefix>:clicks:* DESC")
  Map<String, Long> mostClicked(int count);

  @RedisCommand("DEL <prefix>:links <prefix>:clickers:<links...> <prefix>:clicks:<links...>")
  void clear(List<String> links);
}
