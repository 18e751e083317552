package sample;

import dev.rubric.*;
import dev.rubric.annotations.*;
import java.time.*;
import java.util.*;
import java.util.concurrent.*;

@RedisRepository
interface Clauses {
  enum End { LEFT, RIGHT }

  @RedisCommand("SET <key> <value> [ NX <ifAbsent?> ] [ PX <ttl> ]")
  boolean set(String key, byte[] value, boolean ifAbsent, Optional<Duration> ttl);

  @RedisCommand("SCAN <cursor> MATCH user:<name>:* [ COUNT <count> ]")
  Reply scan(String cursor, String name, Integer count);

  @RedisCommand("LMOVE a b <from> LEFT")
  String move(End from);

  @RedisCommand("XADD events <id> kind 'two words'")
  String log(String id);

  @RedisCommand(value = "ACME.PUT <key> $ <ttl:s>", unchecked = true)
  Reply put(String key, Duration ttl);
}
