package dev.rubric.integration.faults;

import static dev.rubric.integration.Support.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rubric.Redis;
import dev.rubric.integration.ProxiedTest;
import dev.rubric.integration.StoreImpl;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** One thread's writes wait for a dead primary, the proxy, until the server itself is named. */
class FailoverOrderTest extends ProxiedTest {
  private static final List<String> VALUES =
      IntStream.range(0, 100).mapToObj(Integer::toString).toList();

  @AutoClose private final Stub sentinel = new Stub();

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void callsMoveToTheNewPrimaryInOrder(boolean exclusive) {
    loseThePrimary(exclusive);
    push(VALUES);
    awaitMore("connections.failed");

    assertOrderAfterSwitch();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void heldCallsKeepTheirOrderWhileTheSentinelsFail(boolean exclusive) {
    loseThePrimary(exclusive);
    push(VALUES.subList(0, 50));
    String event =
        "slave r %s %d @ main %s %d"
            .formatted(server.host(), server.port(), server.host(), proxy.port());
    sentinel.after("SUBSCRIBE", Stub.sending(Stub.push("message", "+selected-slave", event)));
    eventually(() -> assertThat(redis.servers()).isEmpty());
    push(VALUES.subList(50, 100));
    sentinel.always("SENTINEL GET-MASTER-ADDR-BY-NAME", "-ERR unwell\r\n");
    awaitMore("discoveries.failed");

    assertOrderAfterSwitch();
  }

  private void loseThePrimary(boolean exclusive) {
    sentinel.actAsSentinelOf(server.host(), proxy.port(), 1);
    redis =
        Redis.connect(
            "redis-sentinel://%s?timeout=30s&sentinelTimeout=20s&retries=1000&exclusive=%s#main"
                .formatted(sentinel.address(), exclusive));
    store = new StoreImpl(redis);
    eventually(() -> assertThat(sentinel.count("SUBSCRIBE")).isPositive());
    breakLink();
  }

  private void push(List<String> values) {
    for (String value : values) {
      var unused = store.pushAsync("list", value);
    }
  }

  private void awaitMore(String counter) {
    long before = count(counter);
    eventually(() -> assertThat(count(counter)).isGreaterThanOrEqualTo(before + 3));
  }

  private void assertOrderAfterSwitch() {
    sentinel.actAsSentinelOf(server.host(), server.port(), 2);
    eventually(() -> assertThat(server.call("LLEN", "list")).isEqualTo((long) VALUES.size()));
    assertThat(store.list("list")).isEqualTo(VALUES);
  }
}
