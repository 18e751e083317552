package dev.rubric.integration.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.rubric.Credentials;
import dev.rubric.Redis;
import dev.rubric.RedisBuilder;
import dev.rubric.integration.StoreImpl;
import dev.rubric.testing.FaultProxy;
import dev.rubric.testing.RedisServer;
import dev.rubric.testing.ServerOptions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.slf4j.LoggerFactory;

class SecretsTest {
  private static final String SECRET = "s3cret-marker";

  @Test
  void noPasswordOrValueIsInAnyFailureDescriptionOrTraceLog() throws Exception {
    assertThat(ChildJvm.run(SecretsTest.class, "-Dorg.slf4j.simpleLogger.defaultLogLevel=trace"))
        .contains("TRACE", "is failing", "WRONGPASS", "refused", "timed out", "WRONGTYPE")
        .doesNotContainIgnoringCase(SECRET);
  }

  public static void main(String[] arguments) {
    LoggerFactory.getLogger("dev.rubric").trace("Everything is logged.");
    System.out.println(new Credentials("user", SECRET));
    for (String bad :
        List.of(
            "redis://:%s@host:port",
            "redis://:%s@ho st", "http://:%s@host", "redis://:%s", "redis://host?pasword=%s")) {
      show(() -> Redis.builder().uri(bad.formatted(SECRET)));
    }
    try (RedisServer server = RedisServer.start(ServerOptions.defaults().password(SECRET));
        FaultProxy proxy = FaultProxy.to(server.port());
        Stub echo = new Stub()) {
      String uri = "redis://:" + SECRET + "@" + proxy.address() + "?retries=0&connectTimeout=";
      show(() -> Redis.connect(uri.replace(SECRET, "not-" + SECRET) + "20s"));
      show(
          () ->
              Redis.connect(
                  "redis-sentinel://"
                      + proxy.address()
                      + "?retries=0&sentinelPassword=not-"
                      + SECRET
                      + "#main"));
      echo.always("", "-ERR unknown command, with args beginning with: '" + SECRET + "'\r\n");
      show(() -> echo.connect("retries=0&password=" + SECRET));
      RedisBuilder builder = Redis.builder().uri(uri + "20s&timeout=30s");
      try (Redis redis = builder.connect()) {
        System.out.println(List.of(builder, redis, redis.servers(), redis.stats()));
        failCalls(redis, proxy);
      }
      show(() -> Redis.connect(uri + "100ms"));
      proxy.refuse();
      show(() -> Redis.connect(uri + "20s"));
    }
  }

  private static void failCalls(Redis redis, FaultProxy proxy) {
    StoreImpl store = new StoreImpl(redis);
    store.set(SECRET, SECRET);
    System.out.println(List.of(store, redis.command("GET").key(SECRET)));
    show(() -> store.push(SECRET, SECRET));
    show(() -> store.set(SECRET, SECRET + "\uD800"));
    show(() -> store.incrementThenRaise("n", SECRET));
    show(() -> store.incrementThenReturnError("n", SECRET));
    show(() -> redis.command("GET").key(SECRET).execute().asLong());
    show(() -> redis.command("NOSUCH").arg(SECRET).execute());
    proxy.holdReplies();
    show(() -> store.getQuickly(SECRET));
  }

  private static void show(Runnable failing) {
    catchThrowable(failing::run).printStackTrace(System.out);
  }
}
