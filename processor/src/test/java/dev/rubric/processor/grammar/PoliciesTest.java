package dev.rubric.processor.grammar;

import static dev.rubric.processor.grammar.Words.match;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rubric.testing.RedisServer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PoliciesTest {
  @AutoClose private static final RedisServer SERVER = RedisServer.start();

  /** Everything stored but expiries and delivery times, which move with the clock. */
  private static final String CONTENTS =
      """
      local reads = {string = {'GET'}, hash = {'HGETALL'}, list = {'LRANGE', 0, -1},
        set = {'SMEMBERS'}, zset = {'ZRANGE', 0, -1, 'WITHSCORES'}, stream = {'XRANGE', '-', '+'},
        array = {'ARSCAN', 0, 99}, vectorset = {'VCARD'}}
      local all, keys = {}, redis.call('KEYS', '*')
      table.sort(keys)
      for i, key in ipairs(keys) do
        local read = reads[redis.call('TYPE', key).ok]
        local value = redis.call(read[1], key, unpack(read, 2))
        if read[1] == 'SMEMBERS' then table.sort(value) end
        all[i] = {key, value}
      end
      return all
      """;

  private final CommandChecker checker = Samples.checkerFor(SERVER);

  @ParameterizedTest
  @CsvSource({
    "SELECT 1, database setting",
    "multi, one MULTI/EXEC",
    "WATCH k, redis.transact",
    "SSUBSCRIBE c, returns a Subscription",
    "CLIENT REPLY OFF, each other's replies",
    "MONITOR, redis-cli",
    "SET k v IFDEQ <digest> GET, two replies",
    "CLIENT TRACKING ON, @Cached",
    "READONLY, readFrom",
    "AUTH secret, credentials",
    "UNSUBSCRIBE, Close the subscription"
  })
  void commandsThatCorruptASharedConnectionPointToTheRightWay(String command, String way) {
    assertThat(SharedConnection.refusal(match(command)).orElseThrow().message()).contains(way);
  }

  @Test
  void blockingAndSubscribingGetTheirOwnConnections() {
    assertThat(SharedConnection.refusal(match("BLPOP k 0"))).isEmpty();
    assertThat(SharedConnection.subscribes(match("SSUBSCRIBE c"))).isTrue();
    assertThat(SharedConnection.subscribes(match("PUBLISH c m"))).isFalse();
  }

  @ParameterizedTest
  @CsvSource({
    "SET k v PX <duration>, true, true",
    "SET k v [ NX ], true, false",
    "DEL <keys...>, true, false",
    "LTRIM k 0 <int>, true, true",
    "FCALL f 0, true, true",
    "INCR k, false, false",
    "ZADD k [ INCR ] 1 m, false, false",
    "XADD k * f v, false, false",
    "RENAME a b, false, false",
    "ZUNIONSTORE <k> 2 <k> other, false, false",
    "PUBLISH c m, false, false"
  })
  void idempotenceDependsOnTheFormAndTheResult(String command, boolean unused, boolean used) {
    assertThat(Idempotence.refusal(match(command), false).isEmpty()).isEqualTo(unused);
    assertThat(Idempotence.refusal(match(command), true).isEmpty()).isEqualTo(used);
  }

  @Test
  void writesThatMayBeResentChangeNothingTheSecondTime() throws IOException {
    List<String> contents = List.of("EVAL", CONTENTS, "0");
    int resent = 0;
    try (Wire wire = new Wire(SERVER, 2)) {
      for (List<String> command : validExamples(wire)) {
        Match match = checker.match(Samples.literals(command));
        if (!match.readOnly() && Idempotence.refusal(match, false).isEmpty()) {
          wire.pipeline(Samples.fill());
          List<Wire.Reply> replies = wire.pipeline(List.of(command, contents, command, contents));
          assertThat(replies).as("%s", command).noneMatch(Wire.Reply::isError);
          assertThat(replies.get(3)).as("data after %s", command).isEqualTo(replies.get(1));
          if (Idempotence.refusal(match, true).isEmpty()) {
            assertThat(replies.get(2)).as("reply to %s", command).isEqualTo(replies.get(0));
          }
          resent++;
        }
      }
    }
    assertThat(resent).isGreaterThan(60);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "GETEX k",
        "TTL k",
        "HPTTL k FIELDS 1 f",
        "SRANDMEMBER k",
        "HSCAN k 0",
        "DBSIZE",
        "TIME",
        "KEYS *",
        "TOUCH k",
        "XREAD BLOCK 1 STREAMS k 0",
        "XPENDING k g",
        "XINFO GROUPS k",
        "SORT_RO k GET w_*",
        "SORT_RO k BY <p>",
        "OBJECT IDLETIME k",
        "FCALL_RO f 1 k",
        "NOPE k"
      })
  void readsThatTrackingCannotKeepRightAreNotCached(String command) {
    assertThat(Caching.refusal(match(command))).map(Problem::tag).contains("NotCacheable");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"GET k", "MGET <keys...>", "HGETALL k", "ZUNION 1 k", "SORT_RO k BY nosort GET #"})
  void readsOfKeysAreCached(String command) {
    assertThat(Caching.refusal(match(command))).isEmpty();
  }

  @Test
  void scriptsMayCallWhatTheServerLetsThem() throws IOException {
    boolean hasEvalRo = checker.match(Words.of("EVAL_RO s 0")).isValid();
    try (Wire wire = new Wire(SERVER, 2)) {
      List<List<String>> commands = validExamples(wire);
      commands.addAll(List.of(List.of("MULTI"), Samples.words("XREAD BLOCK 1 STREAMS x 0")));
      for (List<String> command : commands) {
        Match match = checker.matchInScript(Samples.literals(command));
        boolean readOnly = hasEvalRo && Scripting.keepsReadOnly(match);
        List<String> eval = new ArrayList<>(command);
        eval.addAll(
            0, List.of(readOnly ? "EVAL_RO" : "EVAL", "return redis.call(unpack(ARGV))", "0"));
        Wire.Reply reply = Samples.run(wire, Samples.fill(), eval);
        assertThat(Scripting.refusal(match, checker.target()).isPresent())
            .as("%s gave %s", command, reply)
            .isEqualTo(reply.isError());
      }
    }
  }

  @Test
  void callsThatReplicateEndAScriptsReadOnlyStatus() {
    assertThat(List.of("GET k", "TIME")).allMatch(call -> Scripting.keepsReadOnly(match(call)));
    assertThat(List.of("SET k v", "PFCOUNT k", "PUBLISH c m", "NOPE"))
        .noneMatch(call -> Scripting.keepsReadOnly(match(call)));
  }

  /** The examples that need no preparation and that this server has. */
  private List<List<String>> validExamples(Wire wire) {
    List<List<String>> commands = new ArrayList<>();
    for (List<List<String>> example : Samples.examples(SERVER, wire)) {
      if (example.size() == 1 && checker.match(Samples.literals(example.get(0))).isValid()) {
        commands.add(example.get(0));
      }
    }
    return commands;
  }
}
