package dev.rubric.internal.cache;

import dev.rubric.internal.call.Outcome;
import dev.rubric.internal.command.Job;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A read that missed the cache.
 *
 * @param job one command, with at least one key
 * @param keep makes what the entry holds, and throws if the reply is of no use
 * @param serve makes a caller's result from that
 */
public record CachedRead<T extends @Nullable Object>(
    Key key,
    Job job,
    long ttlNanos,
    Function<Outcome.Answer, @Nullable Object> keep,
    Function<@Nullable Object, T> serve) {}
