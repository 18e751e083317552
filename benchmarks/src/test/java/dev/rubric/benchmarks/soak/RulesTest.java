package dev.rubric.benchmarks.soak;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;

/** The rules about single calls. */
class RulesTest {
  private static final long T = Clock.ORIGIN;

  private final Violations violations = new Violations();
  private final Deadlines deadlines = new Deadlines();
  private final Stalls stalls = new Stalls();
  private final Freshness freshness = new Freshness();
  private final History history = new History();

  @Test
  void aCallMayEndUpTo100MillisLate() {
    deadlines.ended(Kind.ASYNC, T, 400, T + 500);
    deadlines.ended(Kind.ASYNC, T, 400, T + 501);

    assertThat(deadlines.check(stalls, violations)).isZero();
    assertThat(violations.counts()).isEqualTo(Map.of(Rule.OVERRAN, 1L));
  }

  @Test
  void aStallExcusesABoundedDelayAndOnlyWhereItCausesOne() {
    stalls.add(T + 1_000, T + 1_300);
    deadlines.ended(Kind.ASYNC, T + 600, 400, T + 1_650);
    deadlines.ended(Kind.ASYNC, T + 1_000, 400, T + 1_710);
    deadlines.ended(Kind.BLOCKING, T + 600, 400, T + 1_651);
    deadlines.ended(Kind.BLOCKING, T + 950, 400, T + 1_750);

    assertThat(deadlines.check(stalls, violations)).isEqualTo(2);
    assertThat(violations.examples()).hasSize(2).allMatch(line -> line.contains("BLOCKING"));
  }

  @Test
  void aCachedReadSeesAnOwnWriteAtOnceEvenDuringAFailover() {
    freshness.acknowledged(Freshness.Writer.SELF, 0, 7, T);
    freshness.read(freshness.due(Freshness.Writer.SELF, 0, T), 7);
    freshness.read(freshness.due(Freshness.Writer.SELF, 1, T), 0);
    freshness.read(freshness.due(Freshness.Writer.SELF, 0, T), 6);

    freshness.check(history, List.of(new Failover("old", T, T, T + 1)), violations);
    assertThat(violations.counts()).isEqualTo(Map.of(Rule.STALE_AFTER_OWN_WRITE, 1L));
  }

  @Test
  void aCachedReadSeesAnothersWriteWithinASecond() {
    freshness.acknowledged(Freshness.Writer.OTHER, 0, 7, T);
    for (long time : List.of(T + 1_000, T + 1_001, T + 3_000)) {
      freshness.read(freshness.due(Freshness.Writer.OTHER, 0, time), 6);
    }

    Failover failover = new Failover("old", T + 2_000, T + 2_500, T + 4_000);
    assertThat(freshness.check(history, List.of(failover), violations)).isEqualTo(1);
    assertThat(violations.counts()).isEqualTo(Map.of(Rule.STALE_AFTER_OTHERS_WRITE, 1L));
  }

  @Test
  void aCachedReadNeedNotSeeALostWrite() {
    freshness.acknowledged(Freshness.Writer.SELF, 0, 7, T);
    freshness.read(freshness.due(Freshness.Writer.SELF, 0, T), 6);
    history.explain(
        new Failover("old", T, T, T), List.of(new History.Passage("old", new int[] {7})));

    assertThat(freshness.check(history, List.of(), violations)).isEqualTo(1);
    assertThat(violations.counts()).isEmpty();
  }

  @Test
  void foreignRepliesAndStrangeErrorsAreViolations() {
    Recorder recorder = new Recorder(deadlines, violations, false);

    recorder.call(Kind.BLOCKING, () -> "theirs", "mine"::equals);
    recorder.call(Kind.BLOCKING, () -> "token 5", Write.begin(history));
    recorder.callAsync(
        Kind.ASYNC,
        () -> CompletableFuture.failedFuture(new IllegalStateException()),
        Write.begin(history),
        () -> {});

    assertThat(violations.counts())
        .isEqualTo(Map.of(Rule.WRONG_REPLY, 2L, Rule.UNEXPECTED_ERROR, 1L));
    assertThat(recorder.operations()).isEqualTo(3);
  }

  @Test
  void callsThatNeverEndAreViolations() throws InterruptedException {
    Callers callers = new Callers(new Random(0), () -> false, violations);
    Semaphore entered = new Semaphore(0);
    Semaphore exit = new Semaphore(0);
    callers.addBlocking(
        1,
        random -> {
          entered.release();
          exit.acquireUninterruptibly();
        });
    callers.addAsync(1, (random, then) -> entered.release());
    entered.acquire(1 + Callers.WINDOW);

    callers.stop(20);
    exit.release();

    assertThat(violations.examples())
        .anyMatch(line -> line.contains("hangs"))
        .anyMatch(line -> line.contains("never completed"));
    assertThat(violations.counts()).containsOnlyKeys(Rule.STUCK);
  }
}
