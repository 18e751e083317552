package dev.rubric.integration.values;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rubric.ConflictException;
import dev.rubric.annotations.Bound;
import dev.rubric.annotations.CallOptions;
import dev.rubric.annotations.Json;
import dev.rubric.annotations.RedisCommand;
import dev.rubric.annotations.RedisRepository;
import dev.rubric.annotations.Script;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import reactor.core.publisher.Mono;

/** The calls of distributed locks and rate limiters. */
class LockAndLimitCallsTest extends UnderBothProtocols {
  record Allowance(boolean allowed, long remaining) {}

  record Rule(int seconds, int limit) {}

  record RowLock(
      String xid, long transaction, long branch, String resource, String table, String pk) {}

  record Verdict(String status, String holder) {}

  /** The time left is absent if the lock was taken. */
  record Attempt(OptionalLong millisLeft, int replicas) {}

  @RedisRepository
  interface Guards {
    @Bound
    String prefix();

    @Script(
        value =
            """
            local left = tonumber(redis.call('GET', KEYS[1]) or ARGV[1])
            local now = ARGV[2] == '' and redis.call('TIME')[1] or ARGV[2]
            if left == 0 then return {0, 0} end
            redis.call('MSET', KEYS[1], left - 1, KEYS[2], now)
            return {1, left - 1}
            """,
        keys = "limiter.{<route>.<id>}.tokens limiter.{<route>.<id>}.timestamp",
        args = "<capacity> ''")
    Mono<Allowance> acquire(String route, String id, int capacity);

    @Script(
        value =
            """
            if redis.call('SCARD', KEYS[1]) >= tonumber(ARGV[2]) then return 0 end
            return redis.call('SADD', KEYS[1], KEYS[2])
            """,
        keys = "running.{<route>} {<route>}.<request>",
        args = "<rate> <capacity> <now:s>")
    @SuppressWarnings("UnreadArgument")
    boolean enter(String route, UUID request, double rate, int capacity, Instant now);

    @Script(
        value =
            """
            local used = redis.call('INCRBY', KEYS[1], ARGV[2] == '1' and 1 or 0)
            for _, rule in ipairs(cjson.decode(ARGV[1])) do
              if used > rule.limit then return '1' end
            end
            return '0'
            """,
        keys = "window:<key>",
        args = "<rules> <count>")
    boolean isOver(String key, @Json List<Rule> rules, boolean count);

    @Script(
        value =
            """
            if (redis.call('GET', KEYS[1]) or '') ~= ARGV[1] then return 0 end
            redis.call('SET', KEYS[1], ARGV[2])
            return 1
            """,
        keys = "<key>",
        args = "<expected> <next>")
    CompletableFuture<Boolean> swap(byte[] key, byte[] expected, byte[] next);

    default boolean swap(byte[] key, byte[] expected, byte[] next, Duration timeout) {
      return swap(key, expected, next).orTimeout(timeout.toMillis(), TimeUnit.MILLISECONDS).join();
    }

    @RedisCommand("SET <prefix>:<env>:<name> <token> NX PX <ttl>")
    boolean lock(String env, String name, String token, Duration ttl);

    @Script(
        value =
            "return redis.call('GET', KEYS[1]) == ARGV[1] and redis.call('PEXPIRE', KEYS[1], ARGV[2])",
        keys = "<prefix>:<env>:<name>",
        args = "<token> <ttl:ms>")
    boolean extend(String env, String name, String token, Duration ttl);

    @CallOptions(retries = 0)
    @RedisCommand(
        value = {
          """
          EVAL 'if redis.call("SET", KEYS[1], ARGV[1], "NX", "PX", ARGV[2]) then return nil end
                return redis.call("PTTL", KEYS[1])' 1 <name> <owner> <ttl:ms>
          """,
          "WAIT <replicas> <wait>"
        },
        atomic = false)
    Attempt lockAndReplicate(String name, String owner, Duration ttl, int replicas, Duration wait);

    @Json
    @Script(
        value =
            """
            for i, key in ipairs(KEYS) do
              local holder = redis.call('HGET', key, 'xid')
              if holder and holder ~= ARGV[6 * i - 5] then
                return cjson.encode({status = 'held', holder = holder})
              end
            end
            for i, key in ipairs(KEYS) do
              redis.call('HSET', key, 'xid', ARGV[6 * i - 5], 'pk', ARGV[6 * i])
            end
            return cjson.encode({status = 'locked'})
            """,
        keys = "row:<rows.table...>:<rows.pk...>",
        args = "<rows...>")
    Verdict lockRows(List<RowLock> rows);

    @RedisCommand("WATCH row:<table>:<pk>")
    void watch(String table, String pk);

    @RedisCommand("HGET row:<table>:<pk> xid")
    Optional<String> holder(String table, String pk);

    @RedisCommand("DEL row:<table>:<pk>")
    void release(String table, String pk);
  }

  private static final Duration HOUR = Duration.ofHours(1);

  private LockAndLimitCallsTest_GuardsImpl guards;

  @BeforeEach
  void create() {
    guards = new LockAndLimitCallsTest_GuardsImpl(redis, "locks");
  }

  @Test
  void aBucketRunsOut() {
    Mono<Allowance> acquire = guards.acquire("r", "ada", 2);
    assertThat(acquire.repeat(2).collectList().block())
        .containsExactly(new Allowance(true, 1), new Allowance(true, 0), new Allowance(false, 0));
  }

  @Test
  void aKeyMayBeAMemberAndArgumentsMayGoUnread() {
    assertThat(guards.enter("r", new UUID(0, 1), 0.5, 1, Instant.EPOCH)).isTrue();
    assertThat(guards.enter("r", new UUID(0, 2), 0.5, 1, Instant.EPOCH)).isFalse();
  }

  @Test
  void aWindowTakesItsRulesAsJson() {
    List<Rule> rules = List.of(new Rule(60, 1));
    assertThat(guards.isOver("k", rules, true)).isFalse();
    assertThat(guards.isOver("k", rules, false)).isFalse();
    assertThat(guards.isOver("k", rules, true)).isTrue();
  }

  @Test
  void bytesAreSwappedOnlyIfUnchanged() {
    byte[] bytes = {0, -1};
    assertThat(guards.swap(bytes, new byte[0], bytes, HOUR)).isTrue();
    assertThat(guards.swap(bytes, new byte[0], bytes, HOUR)).isFalse();
  }

  @Test
  void onlyTheOwnerExtendsALock() {
    assertThat(guards.lock("prod", "report", "mine", Duration.ofMinutes(1))).isTrue();
    assertThat(guards.extend("prod", "report", "yours", HOUR)).isFalse();
    assertThat(guards.extend("prod", "report", "mine", HOUR)).isTrue();
    assertThat((Long) server.call("TTL", "locks:prod:report")).isGreaterThan(60);
  }

  @Test
  void nilMeansThatTheLockWasTaken() {
    assertThat(guards.lockAndReplicate("l", "a", HOUR, 0, HOUR))
        .isEqualTo(new Attempt(OptionalLong.empty(), 0));
    assertThat(guards.lockAndReplicate("l", "b", HOUR, 0, HOUR).millisLeft()).isPresent();
  }

  @Test
  void rowsAreLockedTogetherAndReleasedOnlyByTheirHolder() {
    assertThat(guards.lockRows(List.of(row("a", "1"), row("a", "2"))))
        .isEqualTo(new Verdict("locked", null));
    assertThat(guards.lockRows(List.of(row("b", "3"), row("b", "2"))))
        .isEqualTo(new Verdict("held", "a"));
    assertThatThrownBy(
            () ->
                redis.transact(
                    1,
                    tx -> {
                      guards.watch("t", "1");
                      assertThat(guards.holder("t", "1")).contains("a");
                      server.call("HSET", "row:t:1", "xid", "c");
                      return guards.in(tx).release("t", "1");
                    }))
        .isInstanceOf(ConflictException.class);
    assertThat(guards.holder("t", "1")).contains("c");
  }

  private static RowLock row(String xid, String pk) {
    return new RowLock(xid, 1, 2, "db", "t", pk);
  }
}
