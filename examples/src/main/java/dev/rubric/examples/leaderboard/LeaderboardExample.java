package dev.rubric.examples.leaderboard;

import dev.rubric.Redis;
import dev.rubric.Scored;
import java.io.PrintStream;
import java.util.List;

/** Submits scores and shows the best players. */
public final class LeaderboardExample {
  private static final String GAME = "pinball";

  private record Play(String player, int score) {}

  private static final List<Play> PLAYS =
      List.of(
          new Play("red", 3200),
          new Play("green", 4100),
          new Play("blue", 2700),
          new Play("gold", 1500),
          new Play("red", 5000),
          new Play("green", 900));

  private LeaderboardExample() {}

  public static void run(Redis redis, String prefix, PrintStream out) {
    Leaderboard board = new LeaderboardImpl(redis, prefix);
    try {
      for (Play play : PLAYS) {
        boolean best = board.submit(GAME, play.player(), play.score());
        out.printf(
            "%s scores %s%s%n", play.player(), play.score(), best ? ", a personal best" : "");
      }
      out.println("The top three:");
      for (Scored<String> entry : board.top(GAME, 2)) {
        out.printf("  %-6s %.0f%n", entry.value(), entry.score());
      }
      out.println("gold is in place " + (board.position(GAME, "gold").orElseThrow() + 1));
    } finally {
      board.clear(GAME);
    }
  }
}
