package dev.rubric.integration.calls;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.rubric.Credentials;
import dev.rubric.Redis;
import dev.rubric.RedisBuilder;
import dev.rubric.Reply;
import dev.rubric.UnavailableException;
import dev.rubric.annotations.RedisCommand;
import dev.rubric.annotations.RedisRepository;
import dev.rubric.integration.Store;
import dev.rubric.integration.StoreImpl;
import dev.rubric.integration.Support;
import dev.rubric.testing.FaultProxy;
import dev.rubric.testing.RedisServer;
import dev.rubric.testing.ServerOptions;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConnectTest {
  private static final String SECRET = "s3cret-marker";

  @AutoClose private static final RedisServer SERVER = RedisServer.start();

  @BeforeEach
  void reset() {
    SERVER.call("FLUSHALL");
    SERVER.call("ACL", "SETUSER", "app", "reset", "on", ">" + SECRET, "~*", "+@all", "-command");
  }

  @ParameterizedTest
  @CsvSource({"auto,3", "resp3,3", "resp2,2"})
  void speaksTheChosenProtocol(String setting, int version) {
    try (Redis redis = Redis.connect(SERVER.uri() + "?protocol=" + setting)) {
      Reply reply = new ConnectTest_HashesImpl(redis).all("none");
      assertThat(reply).isInstanceOf(version == 3 ? Reply.Pairs.class : Reply.Array.class);
    }
  }

  @Test
  void fallsBackToResp2WhereThereIsNoHello() {
    try (RedisServer old =
        RedisServer.start("--rename-command", "HELLO", "", "--requirepass", SECRET)) {
      String uri = "redis://:" + SECRET + "@" + old.address();
      try (Redis redis = Redis.connect(uri)) {
        assertThat(new ConnectTest_HashesImpl(redis).all("none")).isInstanceOf(Reply.Array.class);
      }
      assertFailsWithoutSecret(uri + "?protocol=resp3", "does not speak RESP3");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"auto", "resp2"})
  void keepsUserNameAndDatabaseAcrossReconnects(String protocol) {
    String uri = "redis://app:" + SECRET + "@" + SERVER.address() + "/3?clientName=shop&protocol=";
    try (Redis redis = Redis.connect(uri + protocol)) {
      Store store = new StoreImpl(redis);
      store.set("k", "in 3");
      SERVER.call("CLIENT", "KILL", "USER", "app");

      assertThat(store.get("k")).isEqualTo("in 3");
      assertThat(SERVER.call("GET", "k")).isNull();
      assertThat(((String) SERVER.call("CLIENT", "LIST")).lines())
          .anySatisfy(line -> assertThat(line).contains("name=shop", "db=3", "user=app"));
    }
  }

  @Test
  void asksForRotatedCredentialsOnEachConnection() {
    AtomicReference<String> password = new AtomicReference<>(SECRET);
    RedisBuilder builder =
        Redis.builder().uri(SERVER.uri()).credentials(() -> new Credentials("app", password.get()));
    try (Redis redis = builder.connect()) {
      Store store = new StoreImpl(redis);
      store.set("k", "v");
      password.set("next");
      SERVER.call("ACL", "SETUSER", "app", "resetpass", ">next");
      SERVER.call("CLIENT", "KILL", "USER", "app");

      assertThat(store.get("k")).isEqualTo("v");
    }
  }

  @Test
  void saysWhyItCannotConnect() {
    String address = SERVER.address();
    assertFailsWithoutSecret("redis://app:wrong-" + SECRET + "@" + address, "WRONGPASS");
    assertFailsWithoutSecret("redis://app:" + SECRET + "@" + address + "/99", "no such database");
    try (RedisServer locked = RedisServer.start("--requirepass", SECRET);
        FaultProxy proxy = FaultProxy.to(SERVER.port())) {
      assertFailsWithoutSecret("redis://" + locked.address(), "wants a password");
      assertFailsWithoutSecret(
          "redis://" + locked.address() + "?protocol=resp2", "wants a password");
      proxy.holdReplies();
      String proxied = "redis://app:" + SECRET + "@" + proxy.address();
      assertFailsWithoutSecret(proxied + "?connectTimeout=100ms", "no answer within 100 ms");
      proxy.refuse();
      assertFailsWithoutSecret(proxied, "refused");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"auto", "resp2", "resp2&clientName=shop"})
  void aFullServersRefusalIsNoCallsReply(String protocol) {
    try (RedisServer full = RedisServer.start();
        Redis redis = Redis.connect(full.uri() + "?timeout=20s&retries=0&protocol=" + protocol)) {
      full.call("CONFIG", "SET", "maxclients", "1");

      assertThat(Support.failureOf(new StoreImpl(redis).popWhenever("queue")))
          .isInstanceOf(UnavailableException.class)
          .hasMessageContaining("too many clients");
    }
  }

  @Test
  void lazyClientKeepsTheOrderOfCallsMadeBeforeItHasConnected() {
    try (FaultProxy proxy = FaultProxy.to(SERVER.port())) {
      proxy.holdReplies();
      try (Redis redis = Redis.connect(proxy.uri() + "?lazy=true&timeout=20s&connectTimeout=20s")) {
        Store store = new StoreImpl(redis);
        List<String> values = IntStream.range(0, 2_000).mapToObj(Integer::toString).toList();
        for (String value : values) {
          var unused = store.pushAsync("list", value);
          if (value.equals("500")) {
            proxy.release();
          }
        }
        assertThat(store.list("list")).isEqualTo(values);
      }
    }
  }

  @Test
  void lazyClientWorksOnceItsServerIsUp() {
    try (FaultProxy proxy = FaultProxy.to(SERVER.port())) {
      proxy.refuse();
      try (Redis redis = Redis.connect(proxy.uri() + "?lazy=true")) {
        Store store = new StoreImpl(redis);
        assertThatThrownBy(() -> store.increment("n"))
            .isInstanceOf(UnavailableException.class)
            .hasMessageContainingAll("Store.increment", proxy.address(), "refused");
        proxy.accept();
        assertThat(store.increment("n")).isEqualTo(1);
      }
    }
  }

  @Test
  void reachesServersByNameIpv6AndUnixSocketFromIndependentClients() {
    try (RedisServer six = RedisServer.start(ServerOptions.defaults().ipv6().unixSocket());
        Redis byName = Redis.connect("redis://localhost:" + SERVER.port());
        Redis byIpv6 = Redis.connect(six.uri());
        Redis bySocket = Redis.connect("unix://" + six.unixSocket())) {
      new StoreImpl(byName).set("k", "four");
      new StoreImpl(byIpv6).set("k", "six");
      Support.warmUp(bySocket);

      assertThat(new StoreImpl(bySocket).get("k")).isEqualTo("six");
      assertThat(new StoreImpl(byName).get("k")).isEqualTo("four");
      assertThat(byIpv6.stats().get("commands.total")).isEqualTo(1);
    }
  }

  private static void assertFailsWithoutSecret(String uri, String reason) {
    Throwable thrown = catchThrowable(() -> Redis.connect(uri).close());
    assertThat(thrown).isInstanceOf(UnavailableException.class).hasMessageContaining(reason);
    StringWriter trace = new StringWriter();
    thrown.printStackTrace(new PrintWriter(trace));
    assertThat(trace.toString()).doesNotContain(SECRET);
  }

  @RedisRepository
  interface Hashes {
    @RedisCommand("HGETALL <key>")
    Reply all(String key);
  }
}
