package sample;

import dev.rubric.*;
import dev.rubric.annotations.*;
import java.time.*;
import java.util.*;
import java.util.concurrent.*;

@RedisRepository
interface Spreads {
  record Place(double longitude, double latitude, String name) {}

  @RedisCommand("MGET task:<ids...>")
  List<String> tasks(long... ids);

  @RedisCommand("MSET task:<tasks...>")
  void put(Map<Long, ? extends String> tasks);

  @RedisCommand("ZADD ranks <members...>")
  long rank(List<Scored<UUID>> members);

  @RedisCommand("GEOADD places <places...>")
  long locate(Collection<Place> places);

  @RedisCommand("SINTERCARD <#tags> tag:<tags...>")
  long common(Set<String> tags);

  @RedisCommand("HMGET <key> <fields...>")
  Map<String, Integer> some(String key, List<String> fields);
}
