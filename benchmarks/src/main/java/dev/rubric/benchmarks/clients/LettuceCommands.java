package dev.rubric.benchmarks.clients;

import io.lettuce.core.RedisFuture;
import io.lettuce.core.dynamic.Commands;
import io.lettuce.core.dynamic.annotation.Command;
import io.lettuce.core.dynamic.annotation.Key;
import java.util.List;
import java.util.Map;

/** A command interface of Lettuce, with the calls of the repository that Rubric is timed on. */
public interface LettuceCommands extends Commands {
  String get(@Key String key);

  @Command("GET")
  RedisFuture<String> getAsync(@Key String key);

  String set(@Key String key, String value);

  Map<String, String> hgetall(@Key String key);

  Long evalsha(String sha, int keys, @Key String key, long argument);

  List<String> lrange(@Key String key, long start, long stop);
}
