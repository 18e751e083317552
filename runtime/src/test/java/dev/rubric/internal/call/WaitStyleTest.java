package dev.rubric.internal.call;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;

/** Runs on a made-up clock, on which a call ends every millisecond. */
class WaitStyleTest {
  private static final long PARKED_CALL = 100_000;

  private final WaitStyle style = new WaitStyle();
  private long now = System.nanoTime();
  private boolean parksAnyway;

  @Test
  void yieldsWhileThatIsFasterAndStopsWhenTheMachineGetsBusy() {
    shareOfYielding(Duration.ofSeconds(3), 0.5);
    assertThat(shareOfYielding(Duration.ofSeconds(10), 0.5)).isGreaterThan(0.95);
    shareOfYielding(Duration.ofSeconds(3), 10);
    assertThat(shareOfYielding(Duration.ofSeconds(10), 10)).isLessThan(0.05);
  }

  @Test
  void aSmallGainCountsIfTheYieldsSpareTheParking() {
    shareOfYielding(Duration.ofSeconds(3), 0.95);
    assertThat(shareOfYielding(Duration.ofSeconds(10), 0.95)).isGreaterThan(0.95);
  }

  @Test
  void aSmallGainDoesNotCountIfCallersParkAnyway() {
    parksAnyway = true;
    shareOfYielding(Duration.ofSeconds(15), 0.95);
    assertThat(shareOfYielding(Duration.ofSeconds(10), 0.95)).isLessThan(0.05);
  }

  @Test
  void aNarrowLossIsForgivenOnlyAtFirst() {
    assertThat(shareOfYielding(Duration.ofSeconds(2), 1.3)).isGreaterThan(0.5);
    shareOfYielding(Duration.ofSeconds(5), 1.3);
    assertThat(shareOfYielding(Duration.ofSeconds(10), 1.3)).isLessThan(0.05);
  }

  @Test
  void aClearLossIsNeverForgiven() {
    assertThat(shareOfYielding(Duration.ofSeconds(2), 10)).isLessThan(0.1);
  }

  private double shareOfYielding(Duration time, double relativeCost) {
    int yielded = 0;
    for (int i = 0; i < time.toMillis(); i++) {
      boolean yields = style.yields();
      now += 1_000_000;
      long start = now - Math.round(PARKED_CALL * (yields ? relativeCost : 1));
      style.took(yields, !yields || parksAnyway, start, now);
      yielded += yields ? 1 : 0;
    }
    return (double) yielded / (double) time.toMillis();
  }
}
