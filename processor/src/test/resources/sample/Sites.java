package sample;

import dev.rubric.*;
import dev.rubric.annotations.*;
import java.time.*;
import java.util.*;
import java.util.concurrent.*;

@RedisRepository
interface Sites {
  enum State { ON, OFF }

  record Site(long id, String name, State state, Optional<Instant> seen) {}

  record Label(String name, State state) {}

  record Visit(long visits, Site site) {}

  @Bound
  String prefix();

  @RedisCommand("HSET <prefix>:<site.id> <site...>")
  void save(Site site);

  @RedisCommand("HGETALL <prefix>:<id>")
  Optional<Site> find(long id);

  @RedisCommand("HMGET <prefix>:<id>")
  Label label(long id);

  @RedisCommand({"INCR <prefix>:visits", "HGETALL <prefix>:<id>"})
  Visit visit(long id);
}
