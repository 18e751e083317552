package dev.rubric.integration.faults;

import static dev.rubric.integration.Support.eventually;
import static dev.rubric.integration.Support.inThreads;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.UnixOperatingSystemMXBean;
import dev.rubric.Redis;
import dev.rubric.integration.Store;
import dev.rubric.integration.StoreImpl;
import dev.rubric.testing.RedisServer;
import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class LeakTest {
  private static final String SETTINGS = "?timeout=30s&connectTimeout=20s";

  @Test
  void aThousandClientsLeaveNoThreadSocketOrMemory() throws Exception {
    ChildJvm.run(LeakTest.class, "-Xmx64m");
  }

  public static void main(String[] arguments) {
    try (RedisServer server = RedisServer.start()) {
      cycles(server, 20);
      long files = openFiles();
      long heap = liveBytes();

      List<WeakReference<Redis>> clients = cycles(server, 1_000);

      assertThat(Thread.getAllStackTraces().keySet())
          .noneMatch(thread -> thread.getName().startsWith("rubric-"));
      eventually(() -> assertThat(server.info("connected_clients")).isEqualTo("1"));
      assertThat(openFiles()).isLessThanOrEqualTo(files);
      assertThat(liveBytes() - heap).as("bytes kept").isLessThan(500_000);
      assertThat(clients).allMatch(client -> client.get() == null);
    }
  }

  private static List<WeakReference<Redis>> cycles(RedisServer server, int count) {
    List<WeakReference<Redis>> clients = Collections.synchronizedList(new ArrayList<>());
    inThreads(
            2,
            thread -> {
              for (int i = 0; i < count / 2; i++) {
                try (Redis redis = Redis.connect(server.uri() + SETTINGS)) {
                  clients.add(new WeakReference<>(redis));
                  use(redis, "key:" + thread);
                }
              }
            })
        .join();
    return clients;
  }

  /** Leaves an entry in the cache, a subscription open and a connection in the pool. */
  private static void use(Redis redis, String key) {
    Extras extras = new ExtrasImpl(redis);
    Store store = new StoreImpl(redis);
    extras.listen(key, new Heard());
    CompletableFuture<List<String>> popped = store.popWhenever(key);
    store.push(key, "job");
    assertThat(popped.join()).contains("job");
    while (redis.stats().get("cache.hits") == 0) {
      extras.cached("constant");
    }
  }

  private static long openFiles() {
    return ((UnixOperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean())
        .getOpenFileDescriptorCount();
  }

  private static long liveBytes() {
    ManagementFactory.getMemoryMXBean().gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }
}
