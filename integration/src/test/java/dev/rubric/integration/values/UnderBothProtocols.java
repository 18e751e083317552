package dev.rubric.integration.values;

import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.rubric.Protocol;
import dev.rubric.Redis;
import dev.rubric.integration.ServerTest;
import java.time.Duration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** Runs each test on an empty server, once under RESP2 and once under RESP3. */
@ParameterizedClass
@EnumSource(names = {"RESP2", "RESP3"})
abstract class UnderBothProtocols extends ServerTest {

  @Parameter Protocol protocol;
  Redis redis;

  @BeforeEach
  void connect() {
    redis =
        Redis.builder()
            .uri(server.uri())
            .protocol(protocol)
            .timeout(Duration.ofSeconds(20))
            .connect();
  }

  /** Ends a test of what Redis 6.2 lacks. */
  static void assumeVersion7() {
    assumeFalse(server.version().startsWith("6."));
  }

  @AfterEach
  void disconnect() {
    redis.close();
  }
}
