package dev.rubric.integration.faults;

import static dev.rubric.integration.Support.eventually;
import static dev.rubric.integration.Support.failureOf;
import static dev.rubric.integration.Support.inThreads;
import static dev.rubric.integration.faults.Stub.resp;
import static dev.rubric.integration.faults.Stub.sending;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.rubric.Redis;
import dev.rubric.RedisException;
import dev.rubric.UnavailableException;
import dev.rubric.integration.Store;
import dev.rubric.integration.StoreImpl;
import dev.rubric.testing.ClusterDeployment;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Peers that speak RESP, but whose word on the deployment is nonsense, endless or late. */
@Timeout(120)
class BadTopologyTest {
  @AutoClose private final Stub stub = new Stub();
  @AutoClose private final Stub other = new Stub();
  private Redis redis;

  @AfterEach
  void disconnect() {
    if (redis != null) {
      redis.close();
    }
  }

  @Test
  void aSlotMapThatMakesNoSenseIsRefusedAndReplacesNone() {
    stub.actAsClusterNode();
    redis = stub.connect("refreshInterval=50ms");
    List<?> node = List.of(stub.host(), stub.port());
    for (Object nonsense :
        List.of(
            "text",
            List.of(List.of()),
            List.of(List.of(0, 16383, "node")),
            List.of(List.of(-1, 16383, node)),
            List.of(List.of(0, Integer.MAX_VALUE, node)),
            List.of(List.of("first", "last", node)),
            List.of(List.of(0, 16383, List.of(stub.host(), "port"))))) {
      stub.always("CLUSTER SLOTS", resp(nonsense));
      long failed = redis.stats().get("discoveries.failed");

      assertThatThrownBy(() -> stub.connect("retries=0"))
          .isInstanceOf(UnavailableException.class)
          .hasMessageContaining(stub.address())
          .hasMessageFindingMatch("unexpected shape|knows of no slots");
      eventually(() -> assertThat(redis.stats().get("discoveries.failed")).isGreaterThan(failed));
      assertThat(new StoreImpl(redis).get("k")).isEqualTo("k");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"port", "-1", "99999"})
  void aSentinelThatMakesNoSenseIsNamedAndAskedAgain(String port) {
    stub.actAsSentinelOf(other.host(), port, 1);
    redis = sentinel("lazy=true&retries=0");
    Store store = new StoreImpl(redis);
    assertThatThrownBy(() -> store.get("k"))
        .isInstanceOf(UnavailableException.class)
        .hasMessageContainingAll("the sentinel " + stub.address(), "unexpected shape");

    stub.actAsSentinelOf(other.host(), other.port(), 1);
    eventually(() -> assertThat(store.get("k")).isEqualTo("k"));
  }

  @ParameterizedTest
  @ValueSource(strings = {":1\r\n", "_\r\n", "*1\r\n*0\r\n", "%1\r\n+mode\r\n*0\r\n"})
  void aServerThatDoesNotSayWhatItIsCountsAsAPrimary(String nonsense) {
    stub.always("HELLO", nonsense);
    stub.always("ROLE", nonsense);
    redis = stub.connect("retries=0");

    assertThat(new StoreImpl(redis).get("k")).isEqualTo("k");
  }

  @ParameterizedTest
  @ValueSource(strings = {"-\r\n", "-secret\r\n", "!6\r\nsecret\r\n", "-MOVED secret\r\n"})
  void aStrangeErrorInTheHandshakeIsNotRepeated(String error) {
    stub.always("HELLO", error);

    assertThatThrownBy(() -> stub.connect("retries=0&password=secret"))
        .isInstanceOf(UnavailableException.class)
        .hasMessageContaining("answered the handshake with")
        .hasMessageNotContaining("secret");
  }

  @ParameterizedTest
  @ValueSource(strings = {"MOVED", "ASK"})
  void aRedirectLoopEndsAtTheLimit(String redirect) {
    stub.actAsClusterNode();
    other.actAsClusterNode();
    String start = "-" + redirect + " " + ClusterDeployment.slot("loop") + " ";
    for (String command : List.of("INCR", "BLPOP")) {
      stub.always(command, start + other.address() + "\r\n");
      other.always(command, start + stub.address() + "\r\n");
    }
    redis = stub.connect("maxRedirects=5");
    Store store = new StoreImpl(redis);

    assertThat(List.of(store.incrementAsync("loop"), store.popWhenever("loop")))
        .allSatisfy(
            call ->
                assertThat(failureOf(call))
                    .isInstanceOf(UnavailableException.class)
                    .hasMessageContaining("more than 5 redirects"));
    assertThat(store.get("k")).isEqualTo("k");
  }

  @Test
  void aRedirectThatNamesNoNodeIsWaitedOutAndNoscriptIsBelievedOnce() {
    stub.actAsClusterNode();
    redis = stub.connect("retries=0");
    for (String where : List.of("", "1", "1 ?:1", "1 :0", "1 :99999", "99999 " + other.address())) {
      stub.once("GET", sending("-MOVED " + where + "\r\n"));
    }
    stub.always("EVAL", "-NOSCRIPT No matching script.\r\n");

    assertThat(new StoreImpl(redis).get("k")).isEqualTo("k");
    assertThatThrownBy(() -> new StoreImpl(redis).incrementInLua("n"))
        .hasMessageContaining("NOSCRIPT");
    assertThat(List.of(stub.count("GET"), stub.count("EVAL"), other.count("")))
        .containsExactly(7L, 2L, 0L);
  }

  @Test
  void aStormOfRefusalsAsksForTheSlotsNoFasterThanAllowed() {
    int healthy = ClusterDeployment.slot("healthy");
    for (Stub node : List.of(stub, other)) {
      node.actAsClusterNode();
      node.always(
          "CLUSTER SLOTS", resp(List.of(stub.owning(0, 16383), other.owning(healthy, healthy))));
    }
    stub.always("GET down", "-CLUSTERDOWN The cluster is down\r\n");
    stub.always(
        "GET moved", "-MOVED " + ClusterDeployment.slot("moved") + " " + stub.address() + "\r\n");
    long start = System.nanoTime();
    redis = stub.connect("minRefreshInterval=100ms");
    Store store = new StoreImpl(redis);
    long end = start + Duration.ofSeconds(2).toNanos();

    CompletableFuture<Void> storm =
        inThreads(
            200,
            i -> {
              do {
                assertThatThrownBy(() -> store.getQuickly(i % 2 == 0 ? "down" : "moved"))
                    .isInstanceOf(RedisException.class);
              } while (System.nanoTime() - end < 0);
            });
    do {
      assertThat(store.get("healthy")).isEqualTo("healthy");
    } while (catchThrowable(() -> storm.get(10, TimeUnit.MILLISECONDS)) != null && !storm.isDone());
    storm.join();

    long looks = stub.count("CLUSTER SLOTS") + other.count("CLUSTER SLOTS");
    long allowed = 2 + (System.nanoTime() - start) / Duration.ofMillis(100).toNanos();
    assertThat(looks).isBetween(2L, allowed);
    assertThat(stub.count("GET")).isGreaterThan(allowed);
  }

  @Test
  void aPrimaryThatIsReplacedWithoutAnEventGetsNoWriteAfterTheNextPoll() {
    try (Stub promoted = new Stub()) {
      stub.actAsSentinelOf(other.host(), other.port(), 1);
      redis = sentinel("sentinelPollInterval=50ms");
      Store store = new StoreImpl(redis);
      store.increment("early");

      stub.actAsSentinelOf(promoted.host(), promoted.port(), 2);
      long polls = stub.count("SENTINEL MASTER");
      // The client asks again only once it has acted on the first answer.
      eventually(
          () -> {
            store.increment("meanwhile");
            assertThat(stub.count("SENTINEL MASTER")).isGreaterThan(polls + 1);
          });
      IntStream.range(0, 50).forEach(i -> store.increment("late"));

      assertThat(
              List.of(
                  other.count("INCR early"), other.count("INCR late"), promoted.count("INCR late")))
          .containsExactly(1L, 0L, 50L);
    }
  }

  private Redis sentinel(String settings) {
    return Redis.connect(
        "redis-sentinel://"
            + stub.address()
            + "?timeout=30s&connectTimeout=20s&sentinelTimeout=20s&"
            + settings
            + "#main");
  }
}
