package dev.rubric.integration.cache;

import static dev.rubric.integration.Support.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rubric.Redis;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;

final class Hits {
  private Hits() {}

  /** Reads until the cache answers, and returns that answer. */
  static <T> T cached(Redis redis, Supplier<T> read) {
    AtomicReference<T> result = new AtomicReference<>();
    eventually(
        () -> {
          long before = redis.stats().get("cache.hits");
          result.set(read.get());
          assertThat(redis.stats().get("cache.hits")).isGreaterThan(before);
        });
    return result.get();
  }
}
