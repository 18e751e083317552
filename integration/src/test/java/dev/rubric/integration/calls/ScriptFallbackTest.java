package dev.rubric.integration.calls;

import static dev.rubric.integration.Support.eventually;
import static dev.rubric.integration.Support.failureOf;
import static dev.rubric.integration.Support.runs;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rubric.Batch;
import dev.rubric.Pending;
import dev.rubric.RedisException;
import dev.rubric.RedisScript;
import dev.rubric.Reply;
import dev.rubric.ReplyMappingException;
import dev.rubric.ServerErrorException;
import dev.rubric.annotations.RedisCommand;
import dev.rubric.annotations.RedisRepository;
import dev.rubric.annotations.Script;
import dev.rubric.integration.ProxiedTest;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScriptFallbackTest extends ProxiedTest {
  @Test
  void goesAsTextOnceAndAfterAFlushAtNoCostInRetries() {
    connect("retries=0");
    for (int i = 0; i < 3; i++) {
      store.pushInLua("list", "x").join();
    }
    assertThat(runs(server, "eval")).isEqualTo(1);
    assertThat(runs(server, "evalsha")).isEqualTo(2);

    server.call("SCRIPT", "FLUSH");
    assertThat(store.pushInLua("list", "x").join()).isEqualTo(4);
    assertThat(count("commands.noscript")).isEqualTo(1);
    assertThat(count("commands.retried")).isZero();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "NOSCRIPT No matching script. Please use EVAL.",
        "MOVED 1 :0",
        "ASK 1 :0",
        "CLUSTERDOWN The cluster is down",
        "BUSY Redis is busy running a script.",
        "MASTERDOWN Link with MASTER is down",
        "UNBLOCKED force unblock from blocking operation, instance state changed",
        "ERR Error running script (call to f_1): @user_script:1: @user_script: 1: -READONLY You can't",
        "LOADING Redis is loading the dataset in memory",
        "READONLY You can't write against a read only replica.",
        "TRYAGAIN later"
      })
  void aScriptThatImitatesARefusalRunsOnce(String error) {
    connect(Path.SHARED);
    Unwrapped unwrapped = new ScriptFallbackTest_UnwrappedImpl(redis);
    for (int i = 0; i < 2; i++) {
      assertThatThrownBy(() -> store.incrementThenReturnError("returned", error))
          .isInstanceOfSatisfying(
              ServerErrorException.class, e -> assertThat(e.serverMessage()).isEqualTo(error));
      assertThatThrownBy(() -> store.incrementThenRaise("raised", error))
          .isInstanceOf(ServerErrorException.class);
      assertThatThrownBy(() -> unwrapped.imitate("unwrapped", error))
          .isInstanceOf(ServerErrorException.class);
    }
    assertThat(store.getAll(List.of("returned", "raised", "unwrapped"))).containsOnly("2");
  }

  /** Redis 7 and 8 send a raised error's line breaks as they are, and so would send two replies. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "error({err = ARGV[1]})",
        "error(ARGV[1])",
        "error(ARGV[1], 0)",
        "assert(false, ARGV[1])",
        "_G['err' .. 'or']({err = ARGV[1]})",
        "error(setmetatable({err = ARGV[1]}, {__newindex = function() end}))",
        "return {err = ARGV[1]}",
        "return redis.pcall(ARGV[1])"
      })
  void noWayOfFailingRunsAScriptTwiceOrTouchesAnotherCall(String failure) {
    connect("retries=0");
    RedisScript script = redis.script("imitator", "redis.call('INCR', KEYS[1]) " + failure);
    List<String> texts =
        List.of(
            "NOSCRIPT x", "READONLY x", "TRYAGAIN x\r\n+stray", "BUSY x\0", "Protocol error: x");
    for (String text : texts) {
      CompletableFuture<Reply> alone = script.call().key("n").arg(text).executeAsync();
      CompletableFuture<Long> behind = store.incrementAsync("behind");
      assertThat(failureOf(alone)).isInstanceOf(ServerErrorException.class);
      assertThat(behind.join()).isEqualTo(texts.indexOf(text) + 1);

      for (Batch batch : List.of(redis.pipeline(), redis.transaction())) {
        script.call().key("n").arg(text).queue(batch);
        Pending<String> next = store.in(batch).get("none");
        assertThat(batch.execute()).hasSize(1);
        assertThat(next.get()).isNull();
      }
    }
    assertThat(store.get("n")).isEqualTo("" + 3 * texts.size());
  }

  @Test
  void aScriptThatCanRaiseKeepsItsResultsCodesAndLines() {
    connect(Path.SHARED);
    store.set("text", "words");
    RedisScript script =
        redis.script(
            "picky",
            """
            if ARGV[1] == 'table' then error({err = 'LIMIT reached'}) end
            if ARGV[1] == 'string' then error('words') end
            if ARGV[1] == 'call' then redis.call('INCR', KEYS[1]) end
            if ARGV[1] == 'bug' then return nil + 1 end
            return select(2, pcall(error, 'caught', 0))
            """);
    List<String> ways = List.of("table", "string", "call", "bug");
    for (String way : ways) {
      assertThatThrownBy(() -> script.call().key("text").arg(way).execute())
          .hasMessageContaining(
              (way.equals("table") ? "LIMIT" : "ERR") + " at picky:" + (ways.indexOf(way) + 1));
    }
    assertThat(script.call().key("text").arg("none").execute().asString()).isEqualTo("caught");
  }

  @ParameterizedTest
  @ValueSource(strings = {"x\r\n+stray", "x\r\n-BUSY y\r\n+stray", "x\ry"})
  void aLineBreakInAnErrorOfUnwrappedCodeGivesNobodyAWrongReply(String text) {
    connect("retries=3");
    store.set("k", "v");
    proxy.holdReplies();
    CompletableFuture<Void> raised = new ScriptFallbackTest_UnwrappedImpl(redis).raise("n", text);
    List<CompletableFuture<String>> behind = List.of(store.getAsync("k"), store.getAsync("n"));
    eventually(() -> assertThat(runs(server, "get")).isEqualTo(2));
    proxy.release();

    assertThat(failureOf(raised)).isInstanceOf(RedisException.class);
    assertThat(behind).map(CompletableFuture::join).containsExactly("v", "1");
  }

  @Test
  void unwrappedCodeNeedsNoRightToTransactions() {
    server.call("ACL", "SETUSER", "limited", "on", "nopass", "~*", "+@all", "-@transaction");
    connect("user=limited&password=any");

    assertThatThrownBy(() -> new ScriptFallbackTest_UnwrappedImpl(redis).imitate("n", "TRYAGAIN x"))
        .hasMessageContaining("TRYAGAIN");
    assertThat(store.get("n")).isEqualTo("1");
  }

  @Test
  void aScriptsOwnReadOnlyErrorReplacesNoConnection() {
    connect(Path.SHARED);
    CompletableFuture<List<String>> blocked = store.popWhenever("queue");
    eventually(() -> assertThat(server.info("blocked_clients")).isEqualTo("1"));

    assertThatThrownBy(() -> store.incrementThenReturnError("n", "READONLY the account is frozen"))
        .isInstanceOf(ServerErrorException.class);
    long looks = count("discoveries.total");
    // A look at the deployment is what would replace them.
    redis.addServer(server.address());
    eventually(() -> assertThat(count("discoveries.total")).isGreaterThan(looks));

    store.push("queue", "job");
    assertThat(blocked.join()).containsExactly("queue", "job");
    assertThat(count("connections.dropped.topology")).isZero();
  }

  @Test
  void anErrorPointsAtItsLine() {
    connect(Path.SHARED);
    store.set("text", "words");

    assertThatThrownBy(() -> new ScriptFallbackTest_LinesImpl(redis).failOnThird("text"))
        .isInstanceOf(ServerErrorException.class)
        .hasMessageMatching(".*failOnThird.* at .*:3\\..*");
  }

  @Test
  void aNumberThatLuaHasRoundedIsRefused() {
    connect(Path.SHARED);
    store.set("n", "9007199254740992");

    assertThatThrownBy(() -> store.incrementInLua("n"))
        .isInstanceOf(ReplyMappingException.class)
        .hasMessageContaining("2^53");
  }

  /** Stands for FCALL too, which old servers lack. */
  @RedisRepository
  interface Unwrapped {
    @RedisCommand("EVAL 'redis.call(\"INCR\", KEYS[1]) return {err = ARGV[1]}' 1 <key> <text>")
    void imitate(String key, String text);

    @RedisCommand("EVAL 'redis.call(\"INCR\", KEYS[1]) error(ARGV[1])' 1 <key> <text>")
    CompletableFuture<Void> raise(String key, String text);
  }

  @RedisRepository
  interface Lines {
    @Script(
        value =
            """
            local key = KEYS[1]
            redis.call('GET', key)
            redis.call('INCR', key)
            """,
        keys = "<key>")
    void failOnThird(String key);
  }
}
