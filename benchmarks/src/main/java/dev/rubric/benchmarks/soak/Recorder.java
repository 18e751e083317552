package dev.rubric.benchmarks.soak;

import dev.rubric.ConflictException;
import dev.rubric.OutcomeUnknownException;
import dev.rubric.ServerErrorException;
import dev.rubric.benchmarks.drills.Ending;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Makes calls, times them, and counts how they end. Thread-safe. */
final class Recorder {
  /** The client's timeout in milliseconds: short, so that many faults outlast it. */
  static final long TIMEOUT = 400;

  private final Deadlines deadlines;
  private final Violations violations;
  private final boolean resend;
  private final Map<Kind, LongAdder> calls = counters(Kind.class);
  private final Map<Ending, LongAdder> endings = counters(Ending.class);

  /** With {@code resend} it does what a careless retry loop does. */
  Recorder(Deadlines deadlines, Violations violations, boolean resend) {
    this.deadlines = deadlines;
    this.violations = violations;
    this.resend = resend;
  }

  <T> Ending call(Kind kind, Supplier<T> call, Expectation<T> expectation) {
    return settle(
        kind,
        () -> {
          try {
            return timed(kind, call);
          } catch (OutcomeUnknownException e) {
            if (!resend) {
              throw e;
            }
            return timed(kind, call);
          }
        },
        expectation);
  }

  <T> void callAsync(
      Kind kind, Supplier<CompletableFuture<T>> call, Expectation<T> expectation, Runnable then) {
    long start = Clock.now();
    var unused =
        call.get()
            .whenComplete(
                (reply, failure) -> {
                  ended(kind, start);
                  if (resend && failure instanceof OutcomeUnknownException) {
                    callAsync(kind, call, expectation, then);
                    return;
                  }
                  if (failure == null) {
                    replied(kind, reply, expectation);
                  } else {
                    failed(kind, failure, expectation);
                  }
                  then.run();
                });
  }

  /** Counts a call whose steps are timed elsewhere. */
  <T> Ending settle(Kind kind, Supplier<T> result, Expectation<T> expectation) {
    try {
      return replied(kind, result.get(), expectation);
    } catch (RuntimeException e) {
      return failed(kind, e, expectation);
    }
  }

  /** Times a step that has a deadline of its own. */
  <T> T timed(Kind kind, Supplier<T> step) {
    long start = Clock.now();
    try {
      return step.get();
    } finally {
      ended(kind, start);
    }
  }

  void ended(Kind kind, long start) {
    deadlines.ended(
        kind, start, TIMEOUT + (kind == Kind.BLOCKING_COMMAND ? Logbook.BLOCK : 0), Clock.now());
  }

  long operations() {
    return endings.values().stream().mapToLong(LongAdder::sum).sum();
  }

  Map<Kind, Long> calls() {
    return sums(calls);
  }

  Map<Ending, Long> endings() {
    return sums(endings);
  }

  private <T> Ending replied(Kind kind, T reply, Expectation<T> expectation) {
    if (!expectation.accepts(reply)) {
      violations.add(Rule.WRONG_REPLY, kind + " got " + reply);
    }
    return count(kind, Ending.ACKNOWLEDGED);
  }

  private Ending failed(Kind kind, Throwable failure, Expectation<?> expectation) {
    Ending ending = Ending.of(failure);
    if (failure instanceof ConflictException) {
      ending = Ending.NOT_RUN;
    } else if (failure instanceof ServerErrorException error && error.code().equals("UNBLOCKED")) {
      // A primary that is demoted ends its blocking commands, such as the WAIT after a write.
      ending = Ending.UNKNOWN;
    } else if (ending == Ending.OTHER_ERROR) {
      violations.add(Rule.UNEXPECTED_ERROR, kind + " threw " + failure);
    }
    expectation.failed(ending);
    return count(kind, ending);
  }

  private Ending count(Kind kind, Ending ending) {
    Objects.requireNonNull(calls.get(kind)).increment();
    Objects.requireNonNull(endings.get(ending)).increment();
    return ending;
  }

  private static <E extends Enum<E>> Map<E, LongAdder> counters(Class<E> type) {
    Map<E, LongAdder> counters = new EnumMap<>(type);
    Stream.of(type.getEnumConstants()).forEach(key -> counters.put(key, new LongAdder()));
    return counters;
  }

  private static <E> Map<E, Long> sums(Map<E, LongAdder> counters) {
    Map<E, Long> sums = new LinkedHashMap<>();
    counters.forEach((key, counter) -> sums.put(key, counter.sum()));
    return sums;
  }
}
