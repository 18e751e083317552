package dev.rubric.examples.cacheaction;

import com.google.gson.JsonObject;

/** The class to name in {@code wsk action create --main}. */
public final class CacheAction {
  /** Lives as long as the container. To replace Redis, name another {@link Store} here. */
  private static final Cache CACHE = new Cache(RedisStore::open);

  private CacheAction() {}

  /** Runs one activation. A result with the property {@code error} is a failure. */
  public static JsonObject main(JsonObject parameters) {
    // OpenWhisk sets the variable anew for each activation.
    return CACHE.answer(parameters, System.getenv("__OW_API_KEY"));
  }
}
