package dev.rubric.integration.values;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rubric.RangeEnd;
import dev.rubric.StreamEntry;
import dev.rubric.annotations.RedisCommand;
import dev.rubric.annotations.RedisRepository;
import dev.rubric.annotations.Script;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class StreamsTest extends UnderBothProtocols {
  record Order(String sku, int count) {}

  record Claimed(String next, List<StreamEntry<Order>> entries, List<String> deleted) {}

  record Unacknowledged(String id, String consumer, Duration idle, long deliveries) {}

  record Backlog(
      long count, Optional<String> oldest, Optional<String> newest, Map<String, Long> byConsumer) {}

  @RedisRepository
  interface Orders {
    @RedisCommand("XADD orders * <order...>")
    String add(Order order);

    @RedisCommand("XREAD STREAMS <streams...> <after...>")
    Map<String, List<StreamEntry<Map<String, String>>>> read(
        List<String> streams, List<String> after);

    @RedisCommand("XGROUP CREATE orders packers $ MKSTREAM")
    void createGroup();

    @RedisCommand("XREADGROUP GROUP packers <consumer> COUNT 10 BLOCK <wait> STREAMS orders >")
    List<StreamEntry<Order>> next(String consumer, Duration wait);

    @RedisCommand("XREADGROUP GROUP packers <consumer> STREAMS orders 0")
    List<StreamEntry<Map<String, String>>> again(String consumer);

    @RedisCommand("XACK orders packers <ids...>")
    long acknowledge(List<String> ids);

    @RedisCommand("XCLAIM orders packers <consumer> <idle> <ids...>")
    List<StreamEntry<Order>> claim(String consumer, Duration idle, List<String> ids);

    @RedisCommand("XAUTOCLAIM orders packers <consumer> <idle> <from>")
    Claimed claimIdle(String consumer, Duration idle, String from);

    @RedisCommand("XPENDING orders packers")
    Backlog backlog();

    @RedisCommand("XPENDING orders packers <from> + 10")
    List<Unacknowledged> unacknowledged(RangeEnd<String> from);

    @Script(value = "return redis.call('XRANGE', KEYS[1], '-', '+')", keys = "orders")
    List<StreamEntry<Order>> scripted();
  }

  private static final Order PEN = new Order("pen", 2);
  private static final Order INK = new Order("ink", 1);
  private static final Duration BRIEFLY = Duration.ofMillis(5);

  private Orders orders;
  private String pen;
  private String ink;

  @BeforeEach
  void create() {
    orders = new StreamsTest_OrdersImpl(redis);
    orders.createGroup();
    pen = orders.add(PEN);
    ink = orders.add(INK);
  }

  @Test
  void severalStreamsAreReadByName() {
    assertThat(orders.read(List.of("orders", "none"), List.of(pen, "0")))
        .isEqualTo(
            Map.of("orders", List.of(new StreamEntry<>(ink, Map.of("sku", "ink", "count", "1")))));
    assertThat(orders.read(List.of("orders"), List.of(ink))).isEmpty();
    assertThat(orders.scripted()).map(StreamEntry::body).containsExactly(PEN, INK);
  }

  @Test
  void aGroupReadsAndAcknowledges() {
    assertThat(orders.backlog())
        .isEqualTo(new Backlog(0, Optional.empty(), Optional.empty(), Map.of()));
    assertThat(orders.next("ada", BRIEFLY))
        .containsExactly(new StreamEntry<>(pen, PEN), new StreamEntry<>(ink, INK));
    assertThat(orders.next("ada", BRIEFLY)).isEmpty();
    assertThat(orders.backlog())
        .isEqualTo(new Backlog(2, Optional.of(pen), Optional.of(ink), Map.of("ada", 2L)));
    assertThat(orders.unacknowledged(RangeEnd.exclusive(pen)))
        .map(Unacknowledged::id)
        .containsExactly(ink);
    assertThat(orders.acknowledge(List.of(pen, ink))).isEqualTo(2);
    assertThat(orders.acknowledge(List.of())).isZero();
  }

  @Test
  void aDeletedEntryHasNoBodyAndCannotBeClaimed() {
    orders.next("ada", BRIEFLY);
    server.call("XDEL", "orders", pen);
    assertThat(orders.again("ada")).hasSize(2).first().isEqualTo(new StreamEntry<>(pen, null));
    assertThat(orders.claim("bob", Duration.ZERO, List.of(pen, ink)))
        .containsExactly(new StreamEntry<>(ink, INK));
    assertThat(orders.claimIdle("cy", Duration.ZERO, "0"))
        .isEqualTo(new Claimed("0-0", List.of(new StreamEntry<>(ink, INK)), List.of()));
  }
}
