package com.acme;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.rubric.testing.junit.RedisTest;
import dev.rubric.testing.mock.MockRedis;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;

class ScoresTest {
  @Test
  void onTheMock() {
    try (MockRedis mock = MockRedis.create("timeout=60s")) {
      mock.on("ZSCORE scores ada").thenReply(1800);

      assertEquals(OptionalDouble.of(1800), new ScoresImpl(mock.redis()).score("ada"));
      mock.verify("ZSCORE scores ada");
    }
  }

  @Test
  @RedisTest(settings = "timeout=60s&connectTimeout=20s")
  void onTheServerInThisJvm(Scores scores, Greetings greetings) {
    scores.submit("ada", 1800);

    assertEquals(OptionalDouble.of(1800), scores.score("ada"));
    assertEquals("hello ada", greetings.greet("ada"));
  }
}
