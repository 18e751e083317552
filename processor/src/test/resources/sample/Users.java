package sample;

import dev.rubric.*;
import dev.rubric.annotations.*;
import java.time.*;
import java.util.*;
import java.util.concurrent.*;

@RedisRepository
@CallOptions(timeout = "2s")
interface Users extends Reader<UUID, Users.User>, Writer<UUID, Users.User> {
  record User(String name, int age) {}

  @Bound
  Duration ttl();

  @RedisCommand("EXPIRE <prefix>:<id> <ttl>")
  boolean touch(UUID id);

  @RedisCommand("EXPIRE <prefix>:<id> <ttl>")
  boolean touch(UUID id, Duration ttl);

  @Override
  String toString();

  default boolean isAdult(UUID id) {
    return find(id).age() >= 18;
  }

  static UsersImpl on(Redis redis) {
    return new UsersImpl(redis, "user", Duration.ofDays(1));
  }
}

interface Keyed {
  @Bound
  String prefix();
}

interface Reader<K, V> extends Keyed {
  @RedisCommand("HGETALL <prefix>:<id>")
  V find(K id);

  @RedisCommand("EXISTS <prefix>:<id>")
  boolean has(K id);
}

@CallOptions(retries = 0)
interface Writer<K, V> extends Keyed {
  @RedisCommand("HSET <prefix>:<id> <value...>")
  void save(K id, V value);

  @RedisCommand("DEL <prefix>:<ids...>")
  <C extends Collection<K>> long delete(C ids);

  boolean has(K id);
}
