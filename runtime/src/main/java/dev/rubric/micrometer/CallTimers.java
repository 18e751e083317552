package dev.rubric.micrometer;

import dev.rubric.CallListener;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tags;
import io.micrometer.core.instrument.Timer;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/**
 * Records every call in the timer {@code rubric.calls}.
 *
 * <pre>{@code
 * Redis redis = Redis.builder().listener(new CallTimers(registry)).connect();
 * }</pre>
 *
 * <p>The tag {@code method} is a name such as {@code Scores.top}, and {@code error} is {@code none}
 * or the simple name of the exception's class. Names from the DSL may be made at run time, so only
 * the first 200 get timers of their own, and later ones share the method {@code other}.
 */
@SuppressWarnings("exports") // Were Micrometer required transitively, every build would need it.
public final class CallTimers implements CallListener {
  private static final int MOST_DSL_NAMES = 200;

  private final MeterRegistry registry;
  private final Tags tags;
  private final Map<String, Method> compiled = new ConcurrentHashMap<>();
  private final Map<String, Method> dsl = new ConcurrentHashMap<>();
  private final Method other = new Method("other");

  /**
   * Makes a listener to give to the builder.
   *
   * @param tags names and values in turn, added to every timer
   */
  public CallTimers(MeterRegistry registry, String... tags) {
    this.registry = Objects.requireNonNull(registry, "registry");
    this.tags = Tags.of(tags);
  }

  @Override
  public Consumer<End> started(Start call) {
    Map<String, Method> methods = call.kind() == Kind.DSL ? dsl : compiled;
    Method known = methods.get(call.method());
    return known != null ? known : add(methods, call);
  }

  private synchronized Method add(Map<String, Method> methods, Start call) {
    return call.kind() == Kind.DSL && dsl.size() >= MOST_DSL_NAMES
        ? dsl.getOrDefault(call.method(), other)
        : methods.computeIfAbsent(call.method(), Method::new);
  }

  /** Keeps its timers, since finding one in the registry costs more than recording does. */
  private final class Method implements Consumer<End> {
    private final String name;
    private final Map<String, Timer> byError = new ConcurrentHashMap<>();

    Method(String name) {
      this.name = name;
    }

    @Override
    public void accept(End end) {
      Throwable failure = end.failure();
      String error = failure == null ? "none" : failure.getClass().getSimpleName();
      Timer known = byError.get(error);
      (known != null ? known : byError.computeIfAbsent(error, this::register))
          .record(end.duration());
    }

    private Timer register(String error) {
      return Timer.builder("rubric.calls")
          .description("Calls to Redis, with their waits and resends.")
          .tags(tags.and("method", name, "error", error))
          .register(registry);
    }
  }
}
