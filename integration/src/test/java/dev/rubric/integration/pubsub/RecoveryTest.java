package dev.rubric.integration.pubsub;

import static dev.rubric.integration.Support.eventually;
import static dev.rubric.integration.Support.runs;
import static dev.rubric.integration.pubsub.Heard.GAP;
import static dev.rubric.integration.pubsub.Requests.channels;
import static dev.rubric.integration.pubsub.Requests.patterns;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rubric.ServerErrorException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RecoveryTest extends OneServerTest {
  @Test
  void tellsEachListenerOfOneGapOnceItIsBack() {
    subscriber.subscribe(channels("a", "b", "c"), heard);
    Heard matched = new Heard();
    subscriber.subscribe(patterns("c*"), matched);
    publish("c", "before");
    heard.expect("c=before");

    proxy.cut();

    heard.expect(GAP);
    matched.expect("c=before", GAP);
    publish("c", "after");
    heard.expect("c=after");
    matched.expect("c=after");
  }

  @Test
  void backsOffUntilTheServerHasRestarted() {
    subscriber.subscribe(
        channels(IntStream.range(0, 500).mapToObj(i -> "c" + i).toArray(String[]::new)), heard);
    long start = System.nanoTime();

    proxy.refuse();
    server.kill();
    try {
      eventually(() -> assertThat(redis.stats().get("connections.failed")).isGreaterThan(3));
      assertThat(Duration.ofNanos(System.nanoTime() - start)).isGreaterThan(Duration.ofMillis(150));
      assertThat(heard.events).isEmpty();
    } finally {
      server.restart();
      proxy.accept();
    }

    heard.expect(GAP);
    publish("c499", "1");
    heard.expect("c499=1");
  }

  @Test
  void keepsAQuietConnectionAtNoCostAndReplacesAHalfOpenOne() {
    connect("timeout=30s&retries=100&connectTimeout=300ms");
    subscriber.subscribe(channels("a"), heard);
    long start = System.nanoTime();
    long cpu = cpuOfClientThreads();
    long pings = runs(server, "ping");
    eventually(() -> assertThat(runs(server, "ping")).isGreaterThan(pings + 1));
    assertThat(cpuOfClientThreads() - cpu).isLessThan((System.nanoTime() - start) / 10);
    publish("a", "quiet");
    heard.expect("a=quiet");

    proxy.silence();
    publish("a", "lost");

    heard.expect(GAP);
    publish("a", "1");
    heard.expect("a=1");
  }

  @Test
  void reportsARevokedChannelKeepsTheOthersAndWinsItBack() {
    connectAs("&a", "&b");
    subscriber.subscribe(channels("a", "b"), heard);

    server.call("ACL", "SETUSER", "app", "resetchannels", "&a");

    heard.expect(GAP);
    assertThat(heard.next()).isInstanceOf(ServerErrorException.class);
    publish("a", "1");
    heard.expect("a=1");

    server.call("ACL", "SETUSER", "app", "&b");
    heard.expect(GAP);
    publish("b", "2");
    heard.expect("b=2");
  }

  private static long cpuOfClientThreads() {
    ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    return Arrays.stream(threads.dumpAllThreads(false, false))
        .filter(thread -> thread.getThreadName().startsWith("rubric"))
        .mapToLong(thread -> threads.getThreadCpuTime(thread.getThreadId()))
        .sum();
  }
}
