package dev.rubric.integration.values;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rubric.Codec;
import dev.rubric.RangeEnd;
import dev.rubric.Scored;
import dev.rubric.ServerErrorException;
import dev.rubric.Subscription;
import dev.rubric.annotations.Bound;
import dev.rubric.annotations.Encoded;
import dev.rubric.annotations.RedisCommand;
import dev.rubric.annotations.RedisRepository;
import dev.rubric.annotations.Script;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import reactor.core.publisher.Mono;

/** The calls of a messaging service: per-device queues, binary envelopes and presence. */
class MessagingCallsTest extends UnderBothProtocols {
  record Envelope(long sentAt) {}

  record Device(UUID account, byte device) {}

  @RedisRepository
  interface Messages {
    @Bound
    Codec<Envelope> envelopes();

    @RedisCommand("ZCARD user_queue::{<account>::<device>}")
    long size(UUID account, byte device);

    @RedisCommand("SET claim::<node> <owner> NX EX <ttl>")
    boolean claim(String node, UUID owner, Duration ttl);

    @RedisCommand("EXPIRE claim::<node> <period> NX")
    boolean expireOnce(String node, Duration period);

    @Encoded("envelopes")
    @RedisCommand(
        "ZRANGEBYSCORE user_queue::{<to.account>::<to.device>} <after> +inf WITHSCORES LIMIT 0 <n>")
    Mono<List<Scored<Envelope>>> page(Device to, RangeEnd<Long> after, int n);

    @RedisCommand("DEL user_queue::{<devices.account...>::<devices.device...>}")
    long clear(List<Device> devices);

    @RedisCommand("SCAN 0 MATCH user_queue::*")
    Stream<String> queues();

    @Script(
        value =
            """
            local id = redis.call('HINCRBY', KEYS[2], 'counter', 1)
            redis.call('ZADD', KEYS[1], 'NX', id, ARGV[1])
            return redis.call('SPUBLISH', KEYS[3], ARGV[2]) > 0
            """,
        keys = {
          "user_queue::{<to.account>::<to.device>}",
          "user_queue_metadata::{<to.account>::<to.device>}",
          "client_presence::{<to.account>::<to.device>}"
        },
        args = "<envelope> new_message")
    boolean insert(Device to, @Encoded("envelopes") Envelope envelope);

    @RedisCommand("SSUBSCRIBE client_presence::{<account>::<device>}")
    Subscription attend(UUID account, byte device, Consumer<String> listener);

    @Script(
        value =
            """
            if redis.call('EXISTS', KEYS[1]) == 1 then return redis.error_reply('EXISTS already') end
            return redis.call('HSET', KEYS[1], 'data', unpack(ARGV))
            """,
        keys = "shared::{<id>}",
        args = "<data> <views...>")
    long share(long id, byte[] data, Map<String, byte[]> views);

    @Script(
        value =
            """
            local removed = 0
            for _, key in ipairs(KEYS) do removed = removed + redis.call('HDEL', key, ARGV[1]) end
            return removed
            """,
        keys = "shared::{<ids...>}",
        args = "<view>")
    long removeView(List<Long> ids, String view);

    @Script(
        value =
            """
            local used = tonumber(redis.call('GET', KEYS[1]) or 0)
            if ARGV[2] == 'true' then redis.call('INCRBY', KEYS[1], ARGV[1]) end
            return used
            """,
        keys = "bucket::<name>",
        args = "<amount> <use>")
    long takeTokens(String name, int amount, @Encoded("words") boolean use);

    @Bound
    Codec<Boolean> words();
  }

  private static final Device PHONE = new Device(new UUID(1, 2), (byte) 1);
  private static final Duration HOUR = Duration.ofHours(1);

  private Messages messages;

  @BeforeEach
  void create() {
    messages =
        new MessagingCallsTest_MessagesImpl(
            redis,
            Codec.of(
                envelope -> ByteBuffer.allocate(8).putLong(envelope.sentAt()).array(),
                bytes -> new Envelope(ByteBuffer.wrap(bytes).getLong())),
            Codec.of(
                flag -> flag.toString().getBytes(UTF_8),
                bytes -> Boolean.valueOf(new String(bytes, UTF_8))));
  }

  @Test
  void aClaimIsWonOnceAndKeepsItsExpiry() {
    assertThat(messages.claim("n", PHONE.account(), HOUR)).isTrue();
    assertThat(messages.claim("n", PHONE.account(), HOUR)).isFalse();
    assumeVersion7();
    assertThat(messages.expireOnce("n", HOUR)).isFalse();
    server.call("PERSIST", "claim::n");
    assertThat(messages.expireOnce("n", HOUR)).isTrue();
  }

  @Test
  void envelopesAreQueuedAnnouncedPagedAndCleared() throws InterruptedException {
    assumeVersion7();
    assertThat(messages.insert(PHONE, new Envelope(-1))).isFalse();
    BlockingQueue<String> events = new LinkedBlockingQueue<>();
    Subscription presence = messages.attend(PHONE.account(), PHONE.device(), events::add);
    try (presence) {
      assertThat(messages.insert(PHONE, new Envelope(-2))).isTrue();
      assertThat(events.poll(20, TimeUnit.SECONDS)).isEqualTo("new_message");
    }
    assertThat(messages.size(PHONE.account(), PHONE.device())).isEqualTo(2);
    assertThat(messages.page(PHONE, RangeEnd.unbounded(), 1).block())
        .containsExactly(new Scored<>(new Envelope(-1), 1));
    assertThat(messages.page(PHONE, RangeEnd.exclusive(1L), 9).block())
        .containsExactly(new Scored<>(new Envelope(-2), 2));
    assertThat(messages.queues()).containsExactly("user_queue::{" + PHONE.account() + "::1}");
    assertThat(messages.clear(List.of(PHONE, new Device(PHONE.account(), (byte) 2)))).isEqualTo(1);
  }

  @Test
  void aPayloadIsSharedOnceAndLosesItsViews() {
    Map<String, byte[]> views = Map.of("ada", new byte[] {1}, "bob", new byte[] {2});
    assertThat(messages.share(1, new byte[] {0}, views)).isEqualTo(3);
    assertThatThrownBy(() -> messages.share(1, new byte[0], views))
        .isInstanceOfSatisfying(
            ServerErrorException.class, e -> assertThat(e.code()).isEqualTo("EXISTS"));
    assertThat(messages.removeView(List.of(1L, 2L), "ada")).isEqualTo(1);
  }

  @Test
  void aCodecSpellsABooleanAsAWord() {
    messages.takeTokens("b", 5, true);
    messages.takeTokens("b", 5, false);
    assertThat(messages.takeTokens("b", 0, false)).isEqualTo(5);
  }
}
