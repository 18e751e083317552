package dev.rubric.integration.values.commands;

import dev.rubric.testing.RedisServer;
import java.time.Duration;
import java.time.Instant;
import java.util.Set;

/** A repository with a typed method for each command of one kind. */
interface Family {
  Duration HOUR = Duration.ofHours(1);
  Instant LATER = Instant.parse("2100-01-01T00:00:00Z");

  /** Calls every method whose command is among the known ones, and checks its result. */
  void exercise(RedisServer server, Set<String> known);
}
