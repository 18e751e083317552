package com.acme;

import dev.rubric.Redis;

public final class Main {
  public static void main(String[] args) {
    try (Redis redis = Redis.connect(args[0])) {
      new PlayersImpl(redis).save(new Player(7, "ada"));
      System.out.println("saved " + redis.command("GET").key("player:7").execute().asString());
    }
  }
}
