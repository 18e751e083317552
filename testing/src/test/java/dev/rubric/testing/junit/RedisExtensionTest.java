package dev.rubric.testing.junit;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import dev.rubric.Redis;
import dev.rubric.UnavailableException;
import dev.rubric.testing.ClusterDeployment;
import dev.rubric.testing.RedisServer;
import dev.rubric.testing.mock.MockRedis;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CyclicBarrier;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;
import org.junit.platform.launcher.listeners.TestExecutionSummary;

/** Runs the static classes below as a user's build would, with parallel execution on. */
class RedisExtensionTest {
  private static final int THREADS = 3;
  private static final CyclicBarrier ALL_AT_ONCE = new CyclicBarrier(THREADS);
  private static final List<Set<String>> ADDRESSES = new CopyOnWriteArrayList<>();
  private static final Set<Redis> CLIENTS = ConcurrentHashMap.newKeySet();

  @BeforeEach
  void forget() {
    ADDRESSES.clear();
    CLIENTS.clear();
  }

  private static TestExecutionSummary run(Class<?> tests) {
    String parallel = "junit.jupiter.execution.parallel.";
    SummaryGeneratingListener listener = new SummaryGeneratingListener();
    LauncherFactory.create()
        .execute(
            LauncherDiscoveryRequestBuilder.request()
                .selectors(selectClass(tests))
                .configurationParameters(
                    Map.of(
                        parallel + "enabled",
                        "true",
                        parallel + "config.strategy",
                        "fixed",
                        parallel + "config.fixed.parallelism",
                        "" + THREADS,
                        parallel + "config.fixed.max-pool-size",
                        "" + (THREADS + 1)))
                .build(),
            listener);
    return listener.getSummary();
  }

  private static void passes(Class<?> tests, int count) {
    TestExecutionSummary summary = run(tests);
    if (!summary.getFailures().isEmpty()) {
      throw new AssertionError(summary.getFailures().get(0).getException());
    }
    assertThat(summary.getTestsSucceededCount()).isEqualTo(count);
  }

  private static void findsNothingAndWrites(Redis redis, String value) {
    for (String key : List.of("a", "b", "c")) {
      assertThat(redis.command("GET").key(key).execute().isNil()).isTrue();
      redis.command("SET").key(key).arg(value).execute();
    }
    ADDRESSES.add(redis.servers().keySet());
    CLIENTS.add(redis);
  }

  @Execution(ExecutionMode.CONCURRENT)
  abstract static class Overlapping {
    @Injected Redis field;

    @RepeatedTest(4 * THREADS)
    void seesOnlyItsOwnData(Redis redis) throws Exception {
      String mine = UUID.randomUUID().toString();
      findsNothingAndWrites(redis, mine);
      ALL_AT_ONCE.await(60, SECONDS);
      assertThat(field.command("GET").key("a").execute().asString()).isEqualTo(mine);
    }
  }

  static class InJvm extends Overlapping {}

  @RedisTest(Backend.STANDALONE)
  static class Standalone extends Overlapping {}

  @Test
  void testsThatOverlapNeverMeetInsideTheJvm() {
    passes(InJvm.class, 4 * THREADS);
  }

  @Test
  void testsThatOverlapNeverMeetOnServersThatAreReusedAndThenStopped() {
    passes(Standalone.class, 4 * THREADS);

    assertThat(Set.copyOf(ADDRESSES)).hasSizeBetween(THREADS, THREADS + 1);
    assertThat(CLIENTS)
        .hasSize(4 * THREADS)
        .allSatisfy(
            client ->
                assertThatThrownBy(client.command("PING")::execute).hasMessageContaining("closed"));
    String address = ADDRESSES.get(0).iterator().next();
    assertThatThrownBy(() -> Redis.connect("redis://" + address + "?retries=0"))
        .isInstanceOf(UnavailableException.class);
  }

  @RedisTest(value = Backend.SENTINEL, settings = "clientName=mine")
  static class Sentinel {
    @RepeatedTest(3)
    void startsEmpty(Redis redis) {
      findsNothingAndWrites(redis, "v");
      assertThat(redis.servers()).hasSize(2);
      assertThat(redis.command("CLIENT LIST").execute().asString()).contains("name=mine");
    }
  }

  @RedisTest(Backend.CLUSTER)
  static class Cluster {
    @RepeatedTest(3)
    void startsEmpty(Redis redis) {
      findsNothingAndWrites(redis, "v");
      assertThat(redis.servers()).hasSize(3);
    }
  }

  @ParameterizedTest
  @ValueSource(classes = {Sentinel.class, Cluster.class})
  void oneDeploymentServesTestAfterTest(Class<?> tests) {
    passes(tests, 3);

    assertThat(Set.copyOf(ADDRESSES)).hasSize(1);
  }

  @RedisTest(Backend.STANDALONE)
  @TestMethodOrder(MethodOrderer.MethodName.class)
  static class Harmful {
    @BeforeEach
    void works(Redis redis) {
      findsNothingAndWrites(redis, "v");
    }

    @Test
    void a(Redis redis) {
      String address = redis.servers().keySet().iterator().next();
      redis.command("CONFIG SET").arg("maxmemory").arg(1).server(address).execute();
    }

    @Test
    void b(RedisServer server, @Injected String uri) {
      assertThat(uri).isEqualTo(server.uri());
      server.freeze();
    }

    @Test
    void c(RedisServer server) {
      assertThat(server.call("GET", "a")).isEqualTo("v");
    }
  }

  @Test
  void aServerThatATestMayHaveChangedIsReplaced() {
    passes(Harmful.class, 3);
  }

  @RedisTest(Backend.MOCK)
  static class Swallows {
    @Test
    void test(Redis redis) {
      assertThat(catchThrowable(redis.command("GET").key("a")::execute)).isNotNull();
    }
  }

  @RedisTest
  static class WantsMock {
    @Test
    void test(MockRedis unused) {}
  }

  @RedisTest(Backend.MOCK)
  static class WantsCluster {
    @Test
    void test(ClusterDeployment unused) {}
  }

  @RedisTest
  static class TooEarly {
    @BeforeAll
    static void all(Redis unused) {}

    @Test
    void test() {}
  }

  static class StaticField {
    @Injected static Redis redis;

    @Test
    void test() {}
  }

  @TestInstance(TestInstance.Lifecycle.PER_CLASS)
  static class OneInstance {
    @Injected Redis redis;

    @RepeatedTest(2)
    void test() {
      findsNothingAndWrites(redis, "v");
    }
  }

  @Execution(ExecutionMode.CONCURRENT)
  @TestInstance(TestInstance.Lifecycle.PER_CLASS)
  static class OneInstanceAtOnce extends OneInstance {}

  static class NoRepository {
    @Injected Runnable runnable;

    @Test
    void test() {}
  }

  @RedisTest(Backend.MOCK)
  static class Unbound {
    @Test
    void test(Timed unused) {}
  }

  @RedisTest(Backend.MOCK)
  static class BadlyBound {
    @Test
    void test(@Injected(bound = "soon") Timed unused) {}
  }

  @Test
  void oneInstanceGetsNewFieldsForEachTest() {
    passes(OneInstance.class, 2);
  }

  @Test
  void mistakesFailTheTestAndSayWhatToDo() {
    Map.of(
            Swallows.class, "No stub matches GET a",
            WantsMock.class, "Backend.IN_JVM has no MockRedis",
            WantsCluster.class, "Backend.MOCK has no ClusterDeployment",
            TooEarly.class, "Use an @Injected field",
            StaticField.class, "cannot be static",
            OneInstanceAtOnce.class, "shared by concurrent tests",
            Unbound.class, "TimedImpl takes the bound values (Duration), but got 0",
            BadlyBound.class, "number 1 cannot be made from its text",
            NoRepository.class, "did the processor run?")
        .forEach(
            (tests, message) ->
                assertThat(run(tests).getFailures())
                    .as(tests.getSimpleName())
                    .isNotEmpty()
                    .allSatisfy(
                        failure ->
                            assertThat(failure.getException()).hasMessageContaining(message)));
  }
}
