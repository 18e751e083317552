package com.acme;

import dev.rubric.Redis;

/** Uses a command, the near cache, a Lua file and the DSL, which between them need every jar. */
public final class Main {
  public static void main(String[] args) {
    try (Redis redis = Redis.connect(args[0])) {
      Scores scores = new ScoresImpl(redis);
      scores.submit("ada", 1800);
      System.out.println("score " + scores.score("ada").orElseThrow());
      System.out.println("players " + redis.command("ZCARD").key("scores").execute().asLong());
      System.out.println(new GreetingsImpl(redis).greet("ada"));
      System.out.println("java " + Runtime.version().feature());
      System.out.println("module " + Redis.class.getModule().getName());
    }
  }
}
