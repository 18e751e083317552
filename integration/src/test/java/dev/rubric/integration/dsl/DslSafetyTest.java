package dev.rubric.integration.dsl;

import static dev.rubric.integration.Support.runs;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rubric.CommandCall;
import dev.rubric.OutcomeUnknownException;
import dev.rubric.RedisException;
import dev.rubric.integration.ProxiedTest;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DslSafetyTest extends ProxiedTest {

  @BeforeEach
  void connect() {
    connect(Path.SHARED);
  }

  /** A bar separates the name from each argument, and a tilde stands for NUL. */
  @ParameterizedTest
  @CsvSource({
    "SELECT|1, the database setting",
    "'  sElEcT\t|1', the database setting",
    "select 1, the database setting",
    "multi, redis.transaction()",
    "WATCH|k, Redis.transact",
    "Subscribe|c, listener",
    "MONITOR, redis-cli",
    "client   reply|OFF, redis-cli",
    "CLIENT REPLY OFF, redis-cli",
    "Client|rePly|SKIP, redis-cli",
    "CLIENT|REPLY OFF, one word",
    "CLIENT|REPLY~|OFF, one word",
    "SELECT~|1, ASCII",
    "'', ASCII",
    "script|debug|yes, redis-cli",
    "AUTH secret, credentials",
    "HELLO|2, protocol",
    "RESET, Redis.close()",
    "post, end the connection",
    "WAIT|1|100, atomic = false",
    "SET|k|v|IFDEQ|x|GET, two replies",
    "set|k|v|get~|ex|5|ifdne|x, two replies",
    "GET secret, only a subcommand",
    "EVAL|return 1|2|secret, number of keys",
    "BLPOP|k|secret, block time"
  })
  void refusesBeforeSending(String line, String way) {
    List<Consumer<CommandCall>> ways =
        List.of(
            CommandCall::execute,
            call -> call.executeAsync().join(),
            call -> call.queue(redis.transaction()));
    for (Consumer<CommandCall> send : ways) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> send.accept(call(line.replace('~', '\0'))))
          .withMessageContaining(way)
          .withMessageNotContaining("secret");
    }
    assertThat(redis.stats().get("commands.total")).isZero();
  }

  @Test
  void takesNoValueForAKeyword() {
    assertThat(call("SET|IFDEQ|GET").execute().asString()).isEqualTo("OK");
    assertThat(call("SET|IFDEQ|IFDNE|GET").execute().asString()).isEqualTo("GET");
    assertThat(call(" client  id ").execute().asLong()).isPositive();
  }

  @Test
  void refusesBadValuesAndOptionsByPosition() {
    CommandCall set = redis.command("SET").key("k");
    assertThatThrownBy(() -> set.args(Arrays.asList((Object) null)))
        .hasMessage("SET: value 2 is null.");
    assertThatThrownBy(() -> set.arg(Double.NaN)).hasMessageStartingWith("SET: value 2 is NaN");
    assertThatThrownBy(() -> set.arg(List.of("secret")))
        .hasMessageContaining("args or keys")
        .hasMessageNotContaining("secret");
    assertThatThrownBy(() -> set.arg(Duration.ZERO, TimeUnit.SECONDS))
        .hasMessageContaining("above zero");
    assertThatThrownBy(() -> set.arg(Duration.ofDays(1), TimeUnit.DAYS))
        .hasMessageContaining("unit");
    assertThatThrownBy(() -> set.timeout(Duration.ZERO)).hasMessageContaining("above zero");
    assertThatThrownBy(() -> set.retries(-1)).hasMessageContaining("negative");
  }

  @Test
  void resendsOnlyReadsAndIdempotentWrites() {
    proxy.dropReplyTo("counter");
    assertThatThrownBy(call("INCR|counter")::execute).isInstanceOf(OutcomeUnknownException.class);
    proxy.dropReplyTo("counter");
    assertThat(call("GET|counter").execute().asLong()).isEqualTo(1);
    assertThat(runs(server, "get")).isEqualTo(2);
    proxy.dropReplyTo("counter");
    assertThatThrownBy(call("GET|counter").retries(0)::execute)
        .isInstanceOf(OutcomeUnknownException.class);
    proxy.dropReplyTo("counter");
    call("SET|counter|5").idempotent().execute();
    assertThat(runs(server, "set")).isEqualTo(2);
    proxy.dropReplyTo("counter");
    assertThatThrownBy(call("NO.SUCH|counter")::execute)
        .isInstanceOf(OutcomeUnknownException.class);
    assertThatIllegalArgumentException().isThrownBy(call("INCR|counter").idempotent()::execute);
  }

  @Test
  void addsTheBlockTimeToItsOwnDeadline() {
    assertThat(call("BLPOP|q|2.1").timeout(Duration.ofSeconds(2)).execute().isNil()).isTrue();
    proxy.holdReplies();
    long start = System.nanoTime();
    assertThatThrownBy(call("GET|k").timeout(Duration.ofMillis(100))::execute)
        .isInstanceOf(RedisException.class);
    assertThat(Duration.ofNanos(System.nanoTime() - start)).isLessThan(Duration.ofSeconds(20));
  }

  private CommandCall call(String line) {
    List<String> words = List.of(line.split("\\|", -1));
    return redis.command(words.get(0)).args(words.subList(1, words.size()));
  }
}
