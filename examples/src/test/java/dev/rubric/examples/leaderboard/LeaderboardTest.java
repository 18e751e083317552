package dev.rubric.examples.leaderboard;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.rubric.Redis;
import dev.rubric.Scored;
import dev.rubric.testing.RedisServer;
import org.junit.jupiter.api.Test;

class LeaderboardTest {
  @Test
  void ranksPlayersByTheirBestScore() {
    try (RedisServer server = RedisServer.start();
        Redis redis = Redis.connect(server.uri())) {
      Leaderboard board = new LeaderboardImpl(redis, "test");
      assertThat(board.submit("go", "red", 10)).isTrue();
      assertThat(board.submit("go", "blue", 20.5)).isTrue();
      assertThat(board.submit("go", "blue", 1)).isFalse();
      assertThat(board.submit("go", "gold", 5)).isTrue();

      assertThat(board.top("go", 1))
          .extracting(Scored::value, Scored::score)
          .containsExactly(tuple("blue", 20.5), tuple("red", 10.0));
      assertThat(board.position("go", "gold")).hasValue(2);
      assertThat(board.position("chess", "gold")).isEmpty();
    }
  }
}
