package dev.rubric.integration.observe;

import dev.rubric.CallListener;
import dev.rubric.Redis;
import dev.rubric.RedisBuilder;
import dev.rubric.integration.ProxiedTest;
import dev.rubric.integration.StoreImpl;

/** A client with listeners for each test. */
abstract class ListenedTest extends ProxiedTest {
  Watched watched;

  void listen(CallListener... listeners) {
    RedisBuilder builder = Redis.builder().uri(proxy.uri() + "?connectTimeout=10s&timeout=30s");
    for (CallListener listener : listeners) {
      builder.listener(listener);
    }
    redis = builder.connect();
    store = new StoreImpl(redis);
    watched = new WatchedImpl(redis);
  }
}
