package com.acme;

import dev.rubric.annotations.RedisCommand;
import dev.rubric.annotations.RedisRepository;

@RedisRepository
interface Players {
  @RedisCommand("SET player:<player.id> <player.name>")
  void save(Player player);
}
