package dev.rubric.integration.faults;

import static dev.rubric.integration.Support.eventually;
import static dev.rubric.integration.Support.failureOf;
import static dev.rubric.integration.faults.Stub.push;
import static dev.rubric.integration.faults.Stub.resp;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.rubric.OutcomeUnknownException;
import dev.rubric.Redis;
import dev.rubric.UnavailableException;
import dev.rubric.integration.Store;
import dev.rubric.integration.StoreImpl;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;

/** Each kind of garbage on each kind of connection. Waiting for a deadline is a failure. */
class BadReplyTest {
  @Test
  void failsAtOnceUnderASmallHeapAndTheNextCallWorks() throws Exception {
    assertThat(ChildJvm.run(BadReplyTest.class, "-Xmx32m")).doesNotContain("Exception in thread");
  }

  public static void main(String[] arguments) {
    List<BiConsumer<Stub, Garbage>> connections =
        List.of(
            BadReplyTest::handshake,
            BadReplyTest::topology,
            BadReplyTest::shared,
            BadReplyTest::sole,
            BadReplyTest::blocking,
            BadReplyTest::subscribed,
            BadReplyTest::tracking);
    for (Garbage garbage : Garbage.values()) {
      System.out.println(garbage);
      for (BiConsumer<Stub, Garbage> connection : connections) {
        try (Stub stub = new Stub()) {
          connection.accept(stub, garbage);
        }
      }
    }
  }

  private static void handshake(Stub stub, Garbage garbage) {
    failsToConnect(stub, "HELLO 3", garbage);
  }

  private static void topology(Stub stub, Garbage garbage) {
    stub.actAsClusterNode();
    failsToConnect(stub, "CLUSTER SLOTS", garbage);
  }

  /** The first look may be over before connect waits for it, so garbage must meet the next too. */
  private static void failsToConnect(Stub stub, String command, Garbage garbage) {
    Runnable mend = stub.until(command, garbage);
    assertThatThrownBy(() -> stub.connect("retries=0"))
        .isInstanceOf(UnavailableException.class)
        .hasMessageContainingAll(stub.address(), garbage.complaint);
    mend.run();
    try (Redis redis = stub.connect("retries=0")) {
      assertThat(new StoreImpl(redis).get("next")).isEqualTo("next");
    }
  }

  private static void shared(Stub stub, Garbage garbage) {
    try (Redis redis = stub.connect("retries=1")) {
      Store store = new StoreImpl(redis);
      // The garbage waits for the call behind it, so that this is in flight too.
      stub.once("INCR", connection -> {});
      stub.once("GET behind", garbage);
      CompletableFuture<String> before = store.getAsync("before");
      CompletableFuture<Long> write = store.incrementAsync("n");
      CompletableFuture<String> behind = store.getAsync("behind");

      assertUnknown(failureOf(write), stub, garbage);
      assertThat(before.join()).isEqualTo("before");
      assertThat(behind.join()).isEqualTo("behind");
      assertThat(stub.count("INCR")).isEqualTo(1);
    }
  }

  private static void sole(Stub stub, Garbage garbage) {
    try (Redis redis = stub.connect("exclusive=true&maxConnections=2&retries=0")) {
      Store store = new StoreImpl(redis);
      store.get("open");
      stub.once("GET a", garbage);

      assertUnknown(catchThrowable(() -> store.get("a")), stub, garbage);
      assertThat(store.get("b")).isEqualTo("b");
      assertThat(redis.stats().get("connections.total")).isEqualTo(3);
    }
  }

  private static void blocking(Stub stub, Garbage garbage) {
    try (Redis redis = stub.connect("maxConnections=2")) {
      Store store = new StoreImpl(redis);
      stub.once("BLPOP", garbage);

      assertUnknown(failureOf(store.popWhenever("a")), stub, garbage);
      assertThat(store.popWhenever("b").join()).containsExactly("b", "b");
    }
  }

  private static void subscribed(Stub stub, Garbage garbage) {
    try (Redis redis = stub.connect("retries=0")) {
      Extras extras = new ExtrasImpl(redis);
      Heard heard = new Heard();
      stub.once("SUBSCRIBE", garbage);
      assertThatThrownBy(() -> extras.listen("first", heard))
          .isInstanceOf(UnavailableException.class)
          .hasMessageContaining(garbage.complaint);

      extras.listen("news", heard);
      stub.after("SUBSCRIBE", garbage);
      heard.expect(Heard.GAP);
      stub.after("SUBSCRIBE", Stub.sending(push("message", "news", "back")));
      heard.expect(Heard.GAP, "back");
    }
  }

  private static void tracking(Stub stub, Garbage garbage) {
    try (Redis redis = stub.connect("retries=0")) {
      Extras extras = new ExtrasImpl(redis);
      extras.warm(redis, "k");
      stub.always("GET k", resp("changed"));
      stub.after("CLIENT ID", garbage);

      eventually(() -> assertThat(extras.cached("k")).isEqualTo("changed"));
    }
  }

  private static void assertUnknown(Throwable thrown, Stub stub, Garbage garbage) {
    assertThat(thrown)
        .isInstanceOf(OutcomeUnknownException.class)
        .hasMessageContainingAll("Store.", stub.address(), garbage.complaint);
  }
}
