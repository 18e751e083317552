package dev.rubric.examples.inventory;

import dev.rubric.annotations.Bound;
import dev.rubric.annotations.RedisCommand;
import dev.rubric.annotations.RedisRepository;
import dev.rubric.annotations.Script;
import java.util.OptionalLong;

/** How many of each article are left. */
@RedisRepository
interface Stock {
  @Bound
  String prefix();

  @RedisCommand("INCRBY <prefix>:stock:<sku> <amount>")
  void add(String sku, int amount);

  @RedisCommand("GET <prefix>:stock:<sku>")
  OptionalLong count(String sku);

  @RedisCommand("WATCH <prefix>:stock:<sku>")
  void watch(String sku);

  @RedisCommand("DECRBY <prefix>:stock:<sku> <amount>")
  void take(String sku, int amount);

  @Script(file = "take.lua", keys = "<prefix>:stock:<sku>", args = "<amount>")
  boolean takeIfEnough(String sku, int amount);

  @RedisCommand("DEL <prefix>:stock:<sku>")
  void clear(String sku);
}
