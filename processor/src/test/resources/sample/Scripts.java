package sample;

import dev.rubric.*;
import dev.rubric.annotations.*;
import java.time.*;
import java.util.*;
import java.util.concurrent.*;

@RedisRepository
interface Scripts {
  record Row(String table, long key) {}

  record Outcome(boolean locked, List<String> holders) {}

  @Script(file = "extend.lua", keys = "lock:<name>", args = "<token> <ttl:ms>")
  boolean extend(String name, String token, Duration ttl);

  @Script(
      value = """
          local holders = redis.call('MGET', unpack(KEYS))
          return {#ARGV, holders}
          """,
      keys = "row:<rows.table...>:<rows.key...>",
      args = "<rows...>")
  CompletableFuture<Outcome> lock(List<Row> rows);
}
