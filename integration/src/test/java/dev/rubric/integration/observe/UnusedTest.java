package dev.rubric.integration.observe;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rubric.Batch;
import dev.rubric.Redis;
import dev.rubric.integration.StoreImpl;
import dev.rubric.testing.RedisServer;
import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.Test;

class UnusedTest {
  @Test
  void aClientWithoutListenersLoadsNoneOfTheirClasses() throws Exception {
    List<URL> path = new ArrayList<>();
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      path.add(new File(entry).toURI().toURL());
    }
    Set<String> loaded = ConcurrentHashMap.newKeySet();

    try (RedisServer server = RedisServer.start();
        var loader =
            new URLClassLoader(path.toArray(URL[]::new), ClassLoader.getPlatformClassLoader()) {
              @Override
              protected Class<?> findClass(String name) throws ClassNotFoundException {
                loaded.add(name);
                return super.findClass(name);
              }
            }) {
      loader
          .loadClass(EveryKindOfCall.class.getName())
          .getMethod("make", String.class)
          .invoke(null, server.uri());
    }

    assertThat(loaded)
        .contains("dev.rubric.internal.call.Dispatcher")
        .noneMatch(name -> name.matches(".*(CallListener|\\.listen\\.|micrometer).*"));
  }

  public static final class EveryKindOfCall {
    private EveryKindOfCall() {}

    public static void make(String uri) {
      try (Redis redis = Redis.connect(uri + "?connectTimeout=10s&timeout=30s")) {
        StoreImpl store = new StoreImpl(redis);
        store.incrementInLua("n");
        store.getAsync("n").join();
        store.scan().forEach(key -> redis.command("TTL").key(key).execute());
        new WatchedImpl(redis).cached("n");
        for (Batch batch : List.of(redis.pipeline(), redis.transaction())) {
          store.in(batch).get("n");
          batch.execute();
        }
        redis.transact(
            tx -> {
              store.watch("n");
              return store.in(tx).increment("n");
            });
      }
    }
  }
}
