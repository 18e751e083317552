package dev.rubric.integration.values;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rubric.Batch;
import dev.rubric.Pending;
import dev.rubric.Redis;
import dev.rubric.Reply;
import dev.rubric.ServerErrorException;
import dev.rubric.StreamEntry;
import dev.rubric.annotations.Bound;
import dev.rubric.annotations.Json;
import dev.rubric.annotations.RedisCommand;
import dev.rubric.annotations.RedisRepository;
import dev.rubric.annotations.Script;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The calls of workflow engines and job queues. */
class JobQueueCallsTest extends UnderBothProtocols {
  record Job(String name, int attempt) {}

  /** A script may give one word in place of a list, so the reply is taken apart by hand. */
  record Polled(String id, long deliverAt, String payload) {}

  record Claimed(String next, List<StreamEntry<Job>> entries, List<String> deleted) {}

  @RedisRepository
  interface Jobs {
    @Bound
    String ns();

    @RedisCommand("HSET <ns>.<table> <name> <definition>")
    void define(String table, String name, @Json Job definition);

    @Json
    @RedisCommand("HSCAN <ns>.<table> 0")
    Stream<Map.Entry<String, Job>> definitions(String table);

    @RedisCommand("ZADD {<queue>}.due XX LT CH <at:ms> <id>")
    boolean hurry(String queue, Instant at, String id);

    @Json
    @RedisCommand("BLPOP <ns>{<partition>} <wait>")
    Optional<Map.Entry<String, Job>> await(int partition, Duration wait);

    @Script(
        value =
            """
            local due = redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', ARGV[1], 'WITHSCORES', 'LIMIT', 0, 1)
            if #due == 0 then return 'NoReadyMessages' end
            redis.call('ZADD', KEYS[2], ARGV[1], due[1])
            redis.call('HINCRBY', KEYS[4], due[1], 1)
            return {due[1], due[2], redis.call('HGET', KEYS[3], due[1])}
            """,
        keys = "{<queue>}.due {<queue>}.unacked {<queue>}.messages {<queue>}.attempts",
        args = "<now:ms>")
    Reply pollReply(String queue, Instant now);

    default Optional<Polled> poll(String queue, Instant now) {
      if (pollReply(queue, now) instanceof Reply.Array array) {
        List<Reply> parts = array.elements();
        return Optional.of(
            new Polled(parts.get(0).asString(), parts.get(1).asLong(), parts.get(2).asString()));
      }
      return Optional.empty();
    }

    @RedisCommand({"HDEL execution:{<id>} <stages...>", "LREM execution:{<id>}:index 0 <index>"})
    long removeStages(String id, String index, String... stages);

    @Json
    @Script(
        value =
            """
            local job = redis.call('LPOP', KEYS[1])
            if job then
              redis.call('RPUSH', KEYS[2], job)
              redis.call('SET', KEYS[3], ARGV[1])
            end
            return job
            """,
        keys = "<ns>{<partition>} <ns>{<partition>}:inflight <ns>{<partition>}:polled",
        args = "<now:ms>")
    Job pop(int partition, Instant now);

    @RedisCommand("SADD <ns>:partitions <partition>")
    boolean register(int partition);

    @RedisCommand("RPUSH <ns>{<partition>} <job>")
    long push(int partition, @Json Job job);

    @Json(each = true)
    @Script(
        value =
            """
            local jobs = redis.call('LPOP', KEYS[1], ARGV[1]) or {}
            for _, job in ipairs(jobs) do redis.call('RPUSH', KEYS[2], job) end
            redis.call('PUBLISH', KEYS[3], #jobs)
            return jobs
            """,
        keys = "<ns>{<partition>} <ns>{<partition>}:inflight <ns>{<partition>}:events",
        args = "<count>")
    List<Job> dequeue(int partition, int count);

    @RedisCommand("XGROUP CREATE <stream> <group> $ MKSTREAM")
    void createGroup(String stream, String group);

    @RedisCommand("XREADGROUP GROUP <g> <c> COUNT <n> BLOCK <wait> STREAMS <stream> >")
    List<StreamEntry<Job>> next(String g, String c, int n, Duration wait, String stream);

    @RedisCommand("XAUTOCLAIM <stream> <g> <c> <idle> <from>")
    Claimed claim(String stream, String g, String c, Duration idle, String from);

    @RedisCommand("XACK <stream> <g> <entries.id...>")
    long acknowledge(String stream, String g, List<StreamEntry<Job>> entries);
  }

  private static final Job MAIL = new Job("mail", 1);
  private static final Instant NOW = Instant.ofEpochMilli(500);

  private JobQueueCallsTest_JobsImpl jobs;

  @BeforeEach
  void create() {
    jobs = new JobQueueCallsTest_JobsImpl(redis, "app");
  }

  @Test
  void definitionsAreStoredAsJsonAndScanned() {
    jobs.define("tasks", "mail", MAIL);
    assertThat(jobs.definitions("tasks")).containsExactly(Map.entry("mail", MAIL));
  }

  @Test
  void aMessageIsPolledOnceItHasBeenHurried() {
    server.call("ZADD", "{q}.due", "900", "m");
    server.call("HSET", "{q}.messages", "m", "hello");
    assertThat(jobs.poll("q", NOW)).isEmpty();
    assertThat(jobs.hurry("q", NOW, "m")).isTrue();
    assertThat(jobs.hurry("q", NOW.plusSeconds(1), "m")).isFalse();
    assertThat(jobs.poll("q", NOW)).contains(new Polled("m", 500, "hello"));
  }

  @Test
  void aWaitMayBeLongerThanTheTimeout() {
    try (Redis impatient =
        Redis.builder()
            .uri(server.uri())
            .protocol(protocol)
            .timeout(Duration.ofMillis(700))
            .connect()) {
      assertThat(new JobQueueCallsTest_JobsImpl(impatient, "app").await(1, Duration.ofMillis(750)))
          .isEmpty();
    }
  }

  @Test
  void stagesAndTheirIndexGoTogether() {
    server.call("HSET", "execution:{e}", "a", "1", "b", "2");
    server.call("RPUSH", "execution:{e}:index", "s");
    assertThat(jobs.removeStages("e", "s", "a", "b")).isEqualTo(1);
    assertThat(server.call("DBSIZE")).isEqualTo(0L);
  }

  @Test
  void aBatchOfJobsIsPushedAndTakenInOrder() {
    List<Job> all = IntStream.range(0, 4).mapToObj(i -> new Job("mail", i)).toList();
    Batch batch = redis.pipeline();
    Pending<Boolean> registered = jobs.in(batch).register(1);
    all.forEach(job -> jobs.in(batch).push(1, job));
    assertThat(batch.execute()).isEmpty();
    assertThat(registered.get()).isTrue();
    assertThat(jobs.await(1, Duration.ofHours(1))).contains(Map.entry("app{1}", all.get(0)));
    assertThat(jobs.pop(1, NOW)).isEqualTo(all.get(1));
    assertThat(jobs.dequeue(1, 9)).isEqualTo(all.subList(2, 4));
    assertThat(jobs.pop(1, NOW)).isNull();
  }

  @Test
  void abandonedEntriesAreClaimedAndAcknowledged() {
    jobs.createGroup("s", "g");
    assertThatThrownBy(() -> jobs.createGroup("s", "g"))
        .isInstanceOfSatisfying(
            ServerErrorException.class, e -> assertThat(e.code()).isEqualTo("BUSYGROUP"));
    assertThat(jobs.acknowledge("s", "g", jobs.claim("s", "g", "b", Duration.ZERO, "0").entries()))
        .isZero();
    server.call("XADD", "s", "1-0", "name", "mail", "attempt", "1");
    assertThat(jobs.next("g", "a", 9, Duration.ofHours(1), "s"))
        .containsExactly(new StreamEntry<>("1-0", MAIL));
    assertThat(jobs.acknowledge("s", "g", jobs.claim("s", "g", "b", Duration.ZERO, "0").entries()))
        .isEqualTo(1);
  }
}
