package dev.rubric.support;

import dev.rubric.CallListener.Kind;
import dev.rubric.internal.cache.Entry;
import dev.rubric.internal.cache.Key;
import dev.rubric.internal.cache.NearCache;
import dev.rubric.internal.command.Job;
import dev.rubric.internal.listen.Listeners;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * Calls of cached methods. A key of null stands for the encoded command. Listeners hear only of
 * misses, as they would cost more than a hit does.
 */
record CachedCalls(NearCache cache, @Nullable Listeners listeners) {
  /** Returns the entry if its result can be handed out as it is. */
  @Nullable Entry findImmutable(Operation<?> operation, @Nullable Object arguments) {
    Caching caching = operation.caching;
    return caching != null && caching.immutable()
        ? cache.find(new Key(operation, arguments))
        : null;
  }

  <T extends @Nullable Object> T call(
      Caching caching, @Nullable Key given, Request<T> request, Job job) {
    Key key = given != null ? given : caching.key(request.operation, job);
    Entry hit = find(caching, given, key);
    if (hit != null) {
      return caching.serve(hit.value(), request, job);
    }
    return listeners == null
        ? cache.load(caching.read(key, request, job))
        : listeners.hear(
            Kind.REPOSITORY, job, heard -> cache.load(caching.read(key, request, heard)));
  }

  <T extends @Nullable Object> CompletableFuture<T> start(
      Caching caching, @Nullable Key given, Request<T> request, Job job) {
    Key key = given != null ? given : caching.key(request.operation, job);
    Entry hit = find(caching, given, key);
    if (hit != null) {
      return Mapping.now(() -> caching.serve(hit.value(), request, job));
    }
    return listeners == null
        ? cache.loadAsync(caching.read(key, request, job))
        : listeners.hearAsync(
            Kind.REPOSITORY, job, heard -> cache.loadAsync(caching.read(key, request, heard)));
  }

  private @Nullable Entry find(Caching caching, @Nullable Key given, Key key) {
    boolean alreadyMissed = given != null && caching.immutable();
    return alreadyMissed ? null : cache.find(key);
  }
}
