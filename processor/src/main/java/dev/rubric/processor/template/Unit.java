package dev.rubric.processor.template;

import java.util.concurrent.TimeUnit;

/** What a Duration or an Instant is counted in. */
public enum Unit {
  SECONDS("s"),
  MILLISECONDS("ms");

  private final String symbol;

  Unit(String symbol) {
    this.symbol = symbol;
  }

  public static Unit of(TimeUnit unit) {
    return unit == TimeUnit.SECONDS ? SECONDS : MILLISECONDS;
  }

  public TimeUnit timeUnit() {
    return this == SECONDS ? TimeUnit.SECONDS : TimeUnit.MILLISECONDS;
  }

  /** Returns how a placeholder spells the unit. */
  public String symbol() {
    return symbol;
  }
}
