package dev.rubric.testing.mock;

import static dev.rubric.testing.mock.MockRedis.quote;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rubric.Batch;
import dev.rubric.CommandCall;
import dev.rubric.OutcomeUnknownException;
import dev.rubric.Pending;
import dev.rubric.Redis;
import dev.rubric.Reply;
import dev.rubric.ServerErrorException;
import dev.rubric.UnavailableException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class MockRedisTest {
  /** A timeout that was really waited for would outlast the test's. */
  private final MockRedis mock = MockRedis.create("timeout=10m");

  private final Redis redis = mock.redis();

  @AfterEach
  void close() {
    mock.close();
  }

  private CommandCall get(String key) {
    return redis.command("GET").key(key);
  }

  private CommandCall incr(String key) {
    return redis.command("INCR").key(key);
  }

  @Test
  void theNewestStubAnswersInTurnAndRepeatsItsLast() {
    mock.on("<any...>").thenReply("anything");
    mock.on("get").thenAnswer(command -> command.word(1) + "!");
    mock.on("GET a").thenReply(1).thenFallThrough().thenReply(3);

    assertThat(IntStream.range(0, 4).mapToObj(i -> get("a").execute().asString()))
        .containsExactly("1", "a!", "3", "3");
    assertThat(get("ab").execute().asString()).isEqualTo("ab!");
    assertThat(incr("a").execute().asString()).isEqualTo("anything");
  }

  @Test
  void aMismatchShowsBothListsAndKeepsTheCommands() {
    mock.on("<any...>").thenReply("OK");
    get("a").execute();
    redis.command("SET").key("b").arg("it's so").execute();

    assertThatThrownBy(() -> mock.verify("GET a", "SET b", "DEL c"))
        .isInstanceOf(AssertionError.class)
        .hasMessage(
            """
            The commands sent differ from those expected, first at number 2.
            Expected:
              1. GET a
            > 2. SET b
              3. DEL c
            Sent:
              1. GET a  (from GET)
            > 2. SET b 'it''s so'  (from SET)\
            """);
    assertThatThrownBy(() -> mock.verify("GET a")).hasMessageContaining("> 2. SET b");
    assertThatThrownBy(() -> mock.verify("GET A", "SET <any...>")).hasMessageContaining("number 1");
    mock.verify("GET <any>", "SET <any...>");
    mock.verify();
    assertThatThrownBy(() -> mock.verify("GET a")).hasMessageEndingWith("Sent: none");
  }

  @Test
  void aCommandWithoutAStubFailsTheCallAndThenTheTest() {
    mock.on("GET a").thenReply(1);

    assertThatThrownBy(get("b")::execute)
        .isInstanceOf(ServerErrorException.class)
        .hasMessageContaining("NO_STUB_FOR_GET");
    assertThatThrownBy(mock::close)
        .isInstanceOf(AssertionError.class)
        .hasMessage("No stub matches GET b  (from GET)\nStubs, the newest first:\n  1. GET a");
  }

  @Test
  void anAnswerThatThrowsFailsTheTest() {
    mock.on("GET").thenAnswer(command -> command.word(9));

    assertThatThrownBy(get("a")::execute).hasMessageContaining("STUB_THREW");
    assertThatThrownBy(mock::close).hasCauseInstanceOf(IndexOutOfBoundsException.class);
  }

  /** Repetition takes the calls over every kind of connection. */
  @ParameterizedTest
  @ValueSource(strings = {"timeout=10m", "timeout=10m&exclusive=true"})
  void faultsFollowTheRealRules(String settings) {
    try (MockRedis other = MockRedis.create(settings)) {
      CommandCall read = other.redis().command("GET").key("a");
      CommandCall write = other.redis().command("INCR").key("a");
      for (int i = 0; i < 30; i++) {
        other.on("GET").thenLoseReply().thenReply("v").thenTimeOut();
        other.on("INCR").thenLoseReply().thenTimeOut().thenFail("OOM full").thenReply(7);

        assertThat(read.execute().asString()).isEqualTo("v");
        assertThatThrownBy(read::execute)
            .isInstanceOf(OutcomeUnknownException.class)
            .hasMessageContaining("on mock:6379: timed out after 600000 ms");
        assertThatThrownBy(write::execute)
            .isInstanceOf(OutcomeUnknownException.class)
            .hasMessageContaining("the server closed the connection");
        assertThatThrownBy(write::execute).hasMessageContaining("timed out");
        assertThatThrownBy(write::execute)
            .isInstanceOfSatisfying(
                ServerErrorException.class, e -> assertThat(e.code()).isEqualTo("OOM"));
        assertThat(write.execute().asLong()).isEqualTo(7);
        other.verify("GET a", "GET a", "GET a", "INCR a", "INCR a", "INCR a", "INCR a");
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"LOADING wait", "READONLY replica", "BUSY script"})
  void aRefusedWriteIsSentAgain(String refusal) {
    mock.on("INCR").thenFail(refusal).thenReply(1);

    assertThat(incr("a").execute().asLong()).isEqualTo(1);
    mock.verify("INCR a", "INCR a");
  }

  @Test
  void aFaultHitsOnlyItsOwnCallAmongMany() {
    mock.on("INCR").thenAnswer(command -> command.word(1));
    mock.on("INCR 100").thenLoseReply();
    mock.on("INCR 200").thenTimeOut();
    List<CompletableFuture<Reply>> calls = new ArrayList<>();
    for (int i = 0; i < 300; i++) {
      calls.add(incr("" + i).executeAsync());
    }

    mock.verify(IntStream.range(0, 300).mapToObj(i -> "INCR " + i).toArray(String[]::new));
    for (int i = 0; i < 300; i++) {
      if (i == 100 || i == 200) {
        assertThatThrownBy(calls.get(i)::join).hasCauseInstanceOf(OutcomeUnknownException.class);
      } else {
        assertThat(calls.get(i).join().asLong()).isEqualTo(i);
      }
    }
  }

  @Test
  void whileItIsDownNothingRuns() {
    mock.on("INCR").thenReply(1);
    IntStream.range(0, 20).forEach(i -> incr("a").execute());
    mock.clearSent();

    mock.goDown();
    assertThatThrownBy(incr("b")::execute).isInstanceOf(UnavailableException.class);
    mock.comeBack();
    incr("c").execute();
    mock.verify("INCR c");
  }

  @Test
  void aPipelineKeepsEachErrorToItsCallAndIsLostAsAWhole() {
    mock.on("INCR").thenFail("WRONGTYPE no").thenLoseReply();
    mock.on("GET").thenReply("v");
    Batch batch = redis.pipeline();
    incr("a").queue(batch);
    Pending<Reply> read = get("b").queue(batch);

    assertThat(batch.execute()).extracting(ServerErrorException::code).containsExactly("WRONGTYPE");
    assertThat(read.get().asString()).isEqualTo("v");

    Batch lost = redis.pipeline();
    incr("a").queue(lost);
    get("b").queue(lost);
    assertThatThrownBy(lost::execute).isInstanceOf(OutcomeUnknownException.class);
    mock.verify("INCR a", "GET b", "INCR a", "GET b");
  }

  @Test
  void nilFromExecIsAConflict() {
    mock.on("<any...>").thenReply(5);
    mock.on("EXEC").thenReply(null).thenFallThrough();

    Pending<Reply> result =
        redis.transact(
            tx -> {
              tx.watch("a");
              return incr("a").queue(tx);
            });

    assertThat(result.get().asLong()).isEqualTo(5);
    mock.verify("WATCH a", "MULTI", "INCR a", "EXEC", "WATCH a", "MULTI", "INCR a", "EXEC");
  }

  @Test
  void aTransactionThatQueuesNothingOrThrowsNeedsNoStub() {
    boolean sold =
        redis.transact(
            tx -> {
              tx.watch("a");
              return false;
            });
    assertThatThrownBy(
            () ->
                redis.transact(
                    tx -> {
                      tx.watch("b");
                      throw new ArithmeticException();
                    }))
        .isInstanceOf(ArithmeticException.class);

    assertThat(sold).isFalse();
    mock.verify("WATCH a", "MULTI", "EXEC", "WATCH b");
  }

  @Test
  void aTransactionTimesOutAndIsNotResent() {
    mock.on("EXEC").thenTimeOut();
    Batch batch = redis.transaction();
    incr("a").queue(batch);

    assertThatThrownBy(batch::execute).isInstanceOf(OutcomeUnknownException.class);
    mock.verify("MULTI", "INCR a", "EXEC");
  }

  @Test
  void aCommandThatBlocksForEverCanTimeOut() {
    mock.on("BLPOP").thenTimeOut();

    assertThatThrownBy(redis.command("BLPOP").key("q").arg(0)::execute)
        .isInstanceOf(OutcomeUnknownException.class);
  }

  @Test
  void aScriptGoesByItsNameOrItsSource() {
    String lua = "return redis.call('GET', KEYS[1])\n";
    mock.on("EVAL " + quote(lua)).thenReply("v");
    CommandCall call = redis.script("read.lua", lua).preload().call().key("k").arg(2);

    assertThat(call.execute().asString()).isEqualTo("v");
    call.execute();
    assertThatThrownBy(() -> mock.verify("SCRIPT LOAD <any>", "EVAL ead.lua <any...>", "<any...>"))
        .hasMessageContaining("> 2. EVAL read.lua 1 k 2");
    mock.verify("SCRIPT LOAD <any>", "EVAL read.lua 1 k 2", "EVAL " + quote(lua) + " 1 k 2");
  }

  @Test
  void aUsersPingIsShownAndTheClientsIsNot() {
    mock.on("PING").thenReply("mine");

    assertThat(redis.command("PING").execute().asString()).isEqualTo("mine");
    assertThat(mock.sent()).extracting(SentCommand::words).containsExactly(List.of("PING"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        " ",
        "GET 'a",
        "GET 'a'b",
        "GET <any...> b",
        "GET <hex:z>",
        "MULTI",
        "EVALSHA a.lua"
      })
  void aStubThatCouldNeverMatchIsRefused(String command) {
    assertThatIllegalArgumentException().isThrownBy(() -> mock.on(command));
  }

  @Test
  void aValueOfAnUnknownTypeIsRefusedAtOnce() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> mock.on("GET").thenReply(List.of(new Object())))
        .withMessageContaining("java.lang.Object");
  }
}
