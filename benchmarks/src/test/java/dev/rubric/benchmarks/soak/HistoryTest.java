package dev.rubric.benchmarks.soak;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rubric.benchmarks.drills.Ending;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class HistoryTest {
  private static final long T = Clock.ORIGIN;
  private static final Failover FAILOVER = new Failover("old", T, T + 1_000, T + 5_000);

  private final History history = new History();
  private final Stalls stalls = new Stalls();

  @Test
  void acceptsAReplicatedWriteAndEitherFateOfAnUnknownOne() {
    int kept = acknowledged(0);
    history.ran(kept, stamp(0));
    history.found(kept);
    history.failed(history.begin(), Ending.NOT_RUN);
    history.failed(history.begin(), Ending.UNKNOWN);
    int ran = history.begin();
    history.failed(ran, Ending.UNKNOWN);
    history.ran(ran, stamp(1));

    assertThat(broken()).isEmpty();
  }

  @Test
  void aSecondRunCountsEvenIfAFailoverTookTheFirst() {
    int write = history.begin();
    history.ran(write, stamp(0));
    history.explain(FAILOVER, List.of(passage("old", write)));
    history.ran(write, stamp(2_000));
    history.acknowledged(write, stamp(2_000));
    history.found(write);

    assertThat(broken()).isEqualTo(Map.of(Rule.RAN_TWICE, 1L));
  }

  @Test
  void aWriteReportedAsNotRunMustNotRunLater() {
    int write = history.begin();
    history.failed(write, Ending.NOT_RUN);
    assertThat(broken()).isEmpty();

    history.ran(write, stamp(60_000));
    assertThat(broken()).isEqualTo(Map.of(Rule.RAN_THOUGH_DENIED, 1L));
  }

  @Test
  void noFailoverExcusesAnAcknowledgementThatNoServerGave() {
    history.acknowledged(history.begin(), stamp(0));
    history.explain(FAILOVER, List.of(passage("old")));

    assertThat(broken()).isEqualTo(Map.of(Rule.NEVER_RAN, 1L));
  }

  @Test
  void aReplyMustBeTheStampOfItsOwnWrite() {
    int write = acknowledged(0);
    history.acknowledged(write, stamp(1));
    history.found(write);

    assertThat(broken()).isEqualTo(Map.of(Rule.WRONG_REPLY, 1L));
  }

  @Test
  void aFailoverExcusesOnlyTheUnreplicatedEndOfTheOldPrimarysJournal() {
    int beforeASurvivor = acknowledged(0);
    int survivor = acknowledged(1);
    int replicated = acknowledged(2);
    int last = acknowledged(3);
    int onAnotherShard = acknowledged(3);
    history.found(survivor);

    history.explain(
        FAILOVER,
        List.of(
            passage("old", beforeASurvivor, survivor, replicated, last),
            passage("new", survivor, replicated),
            passage("other", onAnotherShard)));

    assertThat(history.wasLostInFailover(last)).isTrue();
    assertThat(history.acknowledgedAndLost()).isEqualTo(1);
    assertThat(broken()).isEqualTo(Map.of(Rule.MISSING, 3L));
  }

  @Test
  void aLossLongAfterTheSentinelsSpokeIsTheClientsFaultUnlessItWasStalled() {
    history.explain(FAILOVER, List.of(passage("old", acknowledged(1_100), acknowledged(1_900))));
    assertThat(broken()).isEqualTo(Map.of(Rule.SENT_TO_REPLACED, 1L));

    stalls.add(T + 1_000, T + 1_500);
    assertThat(broken()).isEmpty();
  }

  private int acknowledged(long time) {
    int write = history.begin();
    history.acknowledged(write, stamp(time));
    history.ran(write, stamp(time));
    return write;
  }

  private Map<Rule, Long> broken() {
    Violations violations = new Violations();
    history.check(stalls, violations);
    return violations.counts();
  }

  private static History.Passage passage(String server, int... writes) {
    return new History.Passage(server, writes);
  }

  private static long stamp(long time) {
    return Stamp.of((T + time) + "-0");
  }
}
