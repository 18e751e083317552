package dev.rubric.testing.junit;

import dev.rubric.Redis;
import java.time.Duration;

record TimedImpl(Redis redis, Duration ttl) implements Timed {}
