package dev.rubric.integration.calls;

import static dev.rubric.integration.Support.runs;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rubric.ReplyMappingException;
import dev.rubric.ServerErrorException;
import dev.rubric.annotations.RedisCommand;
import dev.rubric.annotations.RedisRepository;
import dev.rubric.annotations.Script;
import dev.rubric.integration.ProxiedTest;
import java.util.List;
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
        "MOVED 1 127.0.0.1:1",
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

  @Test
  void unwrappedCodeNeedsNoRightToTransactions() {
    server.call("ACL", "SETUSER", "limited", "on", "nopass", "~*", "+@all", "-@transaction");
    connect("user=limited&password=any");

    assertThatThrownBy(() -> new ScriptFallbackTest_UnwrappedImpl(redis).imitate("n", "TRYAGAIN x"))
        .hasMessageContaining("TRYAGAIN");
    assertThat(store.get("n")).isEqualTo("1");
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
