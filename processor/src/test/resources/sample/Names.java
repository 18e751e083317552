package sample;

import dev.rubric.*;
import dev.rubric.annotations.*;
import java.time.*;
import java.util.*;
import java.util.concurrent.*;

@RedisRepository
interface Names {
  record Request(String row, String caller) {}

  @Bound
  String redis();

  @RedisCommand("HSET <redis>:<caller>:<GET> <request...>")
  void get(String caller, String GET, Request request);

  @RedisCommand("HGETALL <each>")
  Request get(String each);

  @Deprecated
  @RedisCommand("SADD '$L %s \"*/ \\u0041 é 😀' <each...>")
  void a$b(List<String> each);
}
