package dev.rubric.internal.connection;

import dev.rubric.internal.config.Settings;
import dev.rubric.internal.stats.Counters;
import dev.rubric.internal.thread.Threads;
import dev.rubric.internal.thread.Watchdog;
import dev.rubric.internal.wire.Dialer;

/** What all parts of one client share. */
public record Environment(
    Settings settings, Threads threads, Watchdog watchdog, Dialer dialer, Counters counters) {
  public static Environment of(Settings settings) {
    Threads threads = new Threads();
    return new Environment(
        settings, threads, new Watchdog(threads), new Dialer(threads), new Counters());
  }
}
