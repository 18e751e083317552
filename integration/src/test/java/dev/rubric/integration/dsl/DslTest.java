package dev.rubric.integration.dsl;

import static dev.rubric.integration.Support.eventually;
import static dev.rubric.integration.Support.failureOf;
import static dev.rubric.integration.Support.runs;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rubric.Batch;
import dev.rubric.CommandCall;
import dev.rubric.Pending;
import dev.rubric.Protocol;
import dev.rubric.Redis;
import dev.rubric.RedisScript;
import dev.rubric.Reply;
import dev.rubric.ReplyMappingException;
import dev.rubric.Role;
import dev.rubric.ServerErrorException;
import dev.rubric.annotations.ReadFrom;
import dev.rubric.testing.ClusterDeployment;
import dev.rubric.testing.Deployment;
import dev.rubric.testing.RedisServer;
import dev.rubric.testing.ReplicatedDeployment;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.YearMonth;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs each test on a primary with a replica and on a cluster, under RESP2 and RESP3. */
@ParameterizedClass
@CsvSource({"false,RESP2", "false,RESP3", "true,RESP2", "true,RESP3"})
@Timeout(120)
class DslTest {
  private static ReplicatedDeployment pair;
  private static ClusterDeployment cluster;

  @Parameter(0)
  boolean clustered;

  @Parameter(1)
  Protocol protocol;

  private List<RedisServer> primaries;
  private Deployment deployment;
  private Redis redis;

  @BeforeAll
  static void start() {
    pair = ReplicatedDeployment.start(1);
    cluster = ClusterDeployment.start(3, 1);
  }

  @AfterAll
  static void stop() {
    pair.close();
    cluster.close();
  }

  @BeforeEach
  void connect() {
    deployment = clustered ? cluster : pair;
    primaries = clustered ? cluster.primaries() : List.of(pair.primary());
    primaries.forEach(server -> server.call("FLUSHALL"));
    deployment.servers().forEach(server -> server.call("CONFIG", "RESETSTAT"));
    redis =
        Redis.builder()
            .uri(deployment.uri() + "?readFrom=primary")
            .protocol(protocol)
            .timeout(Duration.ofSeconds(20))
            .connect();
  }

  @AfterEach
  void disconnect() {
    redis.close();
  }

  @Test
  void storesScalarsAsGeneratedCodeDoes() {
    redis
        .command("rpush")
        .key(7L)
        .args(List.of("a b", new byte[] {'x'}, true, (short) 1, 0.1f, 3.0, new BigDecimal("0.150")))
        .args(List.of(Role.PRIMARY, new UUID(0, 1), YearMonth.of(2027, 1), Duration.ofSeconds(90)))
        .arg(Duration.ofMillis(1001), SECONDS)
        .arg(Instant.ofEpochSecond(2), MILLISECONDS)
        .execute();
    assertThat(run("LRANGE 7 0 -1").asList())
        .map(Reply::asString)
        .containsExactly(
            "a b",
            "x",
            "1",
            "1",
            "0.1",
            "3",
            "0.150",
            "PRIMARY",
            "00000000-0000-0000-0000-000000000001",
            "2027-01",
            "PT1M30S",
            "2",
            "2000");
  }

  @Test
  void tellsEveryKindOfReplyApartAtAnyDepth() {
    String lua =
        "redis.setresp(3) return {{{false, {ok='FINE'}, {err='E no'}, 1, true, {double=1.5}, 's',"
            + " {map={k={set={m=true}}}}}}}";
    Reply reply = redis.script("kinds", lua).call().key("none").execute();
    boolean resp3 = protocol == Protocol.RESP3;
    Reply set = resp3 ? new Reply.Members(List.of(bulk("m"))) : new Reply.Array(List.of(bulk("m")));
    List<Reply> map = List.of(bulk("k"), set);
    assertThat(reply.asList().get(0).asList().get(0))
        .isEqualTo(
            new Reply.Array(
                List.of(
                    resp3 ? new Reply.Bool(false) : new Reply.Int(0),
                    new Reply.Status("FINE"),
                    new Reply.Failure("E no"),
                    new Reply.Int(1),
                    resp3 ? new Reply.Bool(true) : new Reply.Int(1),
                    resp3 ? new Reply.Decimal("1.5") : bulk("1.5"),
                    bulk("s"),
                    resp3 ? new Reply.Pairs(map) : new Reply.Array(map))));
    assertThat(redis.script("nil", "return {{false}}").call().key("none").execute())
        .isEqualTo(new Reply.Array(List.of(new Reply.Array(List.of(Reply.NIL)))));
  }

  @Test
  void routesByKeysThatAreGivenAsArguments() {
    for (String key : List.of("a", "b", "c")) {
      run("XADD " + key + " 1-1 f v");
      run("xgroup create " + key + " STREAMS 0");
      assertThat(run("XREADGROUP GROUP STREAMS c STREAMS " + key + " >").isNil()).isFalse();
      assertThat(run("OBJECT ENCODING " + key).asString()).isEqualTo("stream");
    }
    assertThat(run("DBSIZE").asLong()).isEqualTo(3);
    assertThat(run("DEL a b c").asLong()).isEqualTo(3);
    assertThat(primaries).allMatch(server -> !errors(server).contains("MOVED"));
  }

  @Test
  void routesAnUnknownCommandByItsKeysOrElseItsFirstArgument() {
    assertThatThrownBy(() -> run("NO.SUCH a b"))
        .isInstanceOf(ServerErrorException.class)
        .hasMessageStartingWith("NO.SUCH on " + owner("a").address());
    assertThatThrownBy(
            () -> redis.command("no.such").arg("a").key("b").readFrom(ReadFrom.REPLICA).execute())
        .hasMessageStartingWith("NO.SUCH on " + owner("b").address());
    assertThatThrownBy(() -> run("OBJECT secret a")).hasMessageStartingWith("OBJECT on ");
  }

  @Test
  void readsFromAReplicaOrAChosenServer() {
    RedisServer replica =
        clustered ? cluster.replicasOf(owner("a")).get(0) : pair.replicas().get(0);
    call("SET a 1").readFrom(ReadFrom.REPLICA).execute();
    eventually(
        () -> assertThat(call("GET a").readFrom(ReadFrom.REPLICA).execute()).isEqualTo(bulk("1")));
    assertThat(runs(owner("a"), "get")).isZero();
    assertThat(redis.servers())
        .containsEntry(owner("a").address(), Role.PRIMARY)
        .containsEntry(replica.address(), Role.REPLICA);
    for (String address : redis.servers().keySet()) {
      Reply port = call("CONFIG GET port").server(address).execute().asMap().get("port");
      assertThat(address).endsWith(":" + port.asString());
    }
    assertThatIllegalArgumentException()
        .isThrownBy(() -> call("PING").server(replica.address()).queue(redis.pipeline()));
  }

  @Test
  void blocksOnAConnectionOfItsOwn() {
    CompletableFuture<Reply> popped = call("BLPOP q 0").executeAsync();
    eventually(() -> assertThat(owner("q").info("blocked_clients")).isEqualTo("1"));
    call("RPUSH q x").executeAsync().join();
    assertThat(popped.join().asList()).containsExactly(bulk("q"), bulk("x"));
  }

  @Test
  void queuesInPipelinesAndTransactions() {
    RedisScript twice = redis.script("twice", "return redis.call('INCRBY', KEYS[1], 2 * ARGV[1])");
    for (Batch batch : List.of(redis.pipeline(), redis.transaction())) {
      call("SET n 1").queue(batch);
      Pending<Reply> wrong = call("LPOP n").queue(batch);
      Pending<Reply> sum = twice.call().arg(3).key("n").queue(batch);
      assertThat(batch.execute()).hasSize(1);
      assertThatThrownBy(wrong::get).hasMessageContainingAll("LPOP", "WRONGTYPE");
      assertThat(sum.get().asLong()).isEqualTo(7);
    }
  }

  @Test
  void watchesInsideAnOptimisticTransaction() {
    AtomicInteger attempts = new AtomicInteger();
    Pending<Reply> count =
        redis.transact(
            tx -> {
              run("watch n");
              if (attempts.incrementAndGet() == 1) {
                owner("n").call("SET", "n", "10");
              }
              return call("INCR n").queue(tx);
            });
    assertThat(count.get().asLong()).isEqualTo(11);
    assertThat(attempts).hasValue(2);
  }

  @Test
  void preloadsAScriptOnEveryPrimaryAndSurvivesAFlush() {
    primaries.forEach(server -> server.call("SCRIPT", "FLUSH"));
    RedisScript echo = redis.script("echo.lua", "\uFEFFlocal a = ARGV[1]\r\nreturn a").preload();
    assertThat(primaries).allMatch(server -> server.info("number_of_cached_scripts").equals("1"));
    for (int i = 0; i < 3; i++) {
      assertThat(echo.call().key("a").arg("é").execute().asString()).isEqualTo("é");
      owner("a").call("SCRIPT", "FLUSH");
    }
    assertThatThrownBy(() -> redis.script("broken.lua", "return (").preload())
        .isInstanceOf(ServerErrorException.class)
        .hasMessageStartingWith("broken.lua");
  }

  @Test
  void neverRerunsAnEvalThatReturnsARefusal() {
    String lua = "redis.call('INCR', KEYS[1]) return redis.error_reply('TRYAGAIN later')";
    assertThat(failureOf(redis.command("eval").arg(lua).arg(1).arg("n").executeAsync()))
        .isInstanceOfSatisfying(
            ServerErrorException.class, e -> assertThat(e.code()).isEqualTo("TRYAGAIN"));
    assertThat(run("GET n").asLong()).isEqualTo(1);
    assertThatThrownBy(() -> redis.command("EVAL").arg("return 2^53").arg(1).arg("n").execute())
        .isInstanceOf(ReplyMappingException.class);
  }

  @Test
  void neverLetsAReadOnlyScriptWrite() {
    String write = "\nreturn redis.call('SET', KEYS[1], 1)";
    List<CommandCall> calls =
        List.of(
            redis.command("EVAL_RO").arg(write).arg(1),
            redis.script("w.lua", write).readOnly().call(),
            redis.script("w.lua", "#!lua flags=allow-stale" + write).readOnly().call());
    for (CommandCall call : calls) {
      assertThatThrownBy(() -> call.key("a").execute()).isInstanceOf(ServerErrorException.class);
    }
    assertThat(run("EXISTS a").asBoolean()).isFalse();
    if (!owner("a").version().startsWith("6.")) {
      RedisScript one = redis.script("one", "#!lua flags=allow-stale\nreturn 1").readOnly();
      assertThat(one.call().key("a").execute().asLong()).isEqualTo(1);
      RedisScript read = redis.script("read", "return redis.call('EXISTS', KEYS[1])").readOnly();
      assertThat(read.call().key("a").readFrom(ReadFrom.REPLICA).execute().asLong()).isZero();
      assertThat(runs(owner("a"), "exists")).isEqualTo(1);
    }
  }

  private RedisServer owner(String key) {
    return clustered ? cluster.owner(key) : pair.primary();
  }

  private CommandCall call(String line) {
    List<String> words = List.of(line.split(" ", -1));
    return redis.command(words.get(0)).args(words.subList(1, words.size()));
  }

  private Reply run(String line) {
    return call(line).execute();
  }

  private static String errors(RedisServer server) {
    return (String) server.call("INFO", "errorstats");
  }

  private static Reply bulk(String text) {
    return new Reply.Bulk(text.getBytes(UTF_8));
  }
}
