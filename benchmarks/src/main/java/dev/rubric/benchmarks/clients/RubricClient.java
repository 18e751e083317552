package dev.rubric.benchmarks.clients;

import dev.rubric.Redis;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Rubric with default settings, through a generated repository. */
final class RubricClient implements Client {
  private final Redis redis;
  private final Store store;

  RubricClient(Target target) {
    redis = Redis.connect(target.uri());
    store = new StoreImpl(redis);
  }

  @Override
  public @Nullable String get(String id) {
    return store.get(id);
  }

  @Override
  public CompletableFuture<@Nullable String> getAsync(String id) {
    return store.getAsync(id);
  }

  @Override
  public boolean set(String id, String value) {
    return store.set(id, value);
  }

  @Override
  public @Nullable Profile profile(String id) {
    return store.profile(id);
  }

  @Override
  public long lengthPlus(String id, long addend) {
    return store.lengthPlus(id, addend);
  }

  @Override
  public List<String> list(String id) {
    return store.list(id);
  }

  @Override
  public void close() {
    redis.close();
  }
}
