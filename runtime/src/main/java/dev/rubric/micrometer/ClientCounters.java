package dev.rubric.micrometer;

import dev.rubric.Redis;
import dev.rubric.internal.Client;
import dev.rubric.internal.stats.Counter;
import dev.rubric.internal.stats.Counters;
import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tags;
import io.micrometer.core.instrument.binder.MeterBinder;
import java.util.Objects;

/**
 * Publishes the counters of {@link Redis#stats}. They are read only when the registry asks, and add
 * nothing to a call.
 *
 * <pre>{@code
 * new ClientCounters(redis).bindTo(registry);
 * }</pre>
 *
 * <p>A meter's name is {@code rubric.} and the counter's name without {@code .total}. The {@code
 * connections.dropped} counters are one meter with a {@code reason} tag.
 */
@SuppressWarnings("exports") // Were Micrometer required transitively, every build would need it.
public final class ClientCounters implements MeterBinder {
  /** Micrometer holds this weakly. Repositories keep it alive, which they do not do for a Redis. */
  private final Counters counters;

  private final Tags tags;

  /**
   * Makes a binder for one client.
   *
   * @param tags names and values in turn, which must tell apart the clients of one registry
   */
  public ClientCounters(Redis redis, String... tags) {
    if (!(Objects.requireNonNull(redis, "redis") instanceof Client client)) {
      throw new IllegalArgumentException("This needs a Redis from Redis.connect or Redis.builder.");
    }
    this.counters = client.dispatcher().environment().counters();
    this.tags = Tags.of(tags);
  }

  @Override
  public void bindTo(MeterRegistry registry) {
    for (Counter counter : Counter.values()) {
      String reason = counter.reason();
      FunctionCounter.builder(
              "rubric." + counter.family(), counters, all -> (double) all.get(counter))
          .description(counter.familyDescription())
          .tags(reason == null ? tags : tags.and("reason", reason))
          .register(registry);
    }
  }
}
