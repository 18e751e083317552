package dev.rubric.internal;

import java.util.List;
import java.util.stream.Stream;
import org.jetbrains.kotlinx.lincheck.Actor;
import org.jetbrains.kotlinx.lincheck.execution.ExecutionScenario;
import org.jetbrains.lincheck.datastructures.ModelCheckingOptions;
import org.jetbrains.lincheck.datastructures.Options;
import org.jetbrains.lincheck.datastructures.StressOptions;
import org.jetbrains.lincheck.datastructures.verifier.EpsilonVerifier;

/**
 * Has Lincheck run a race: the named methods of a new instance, each on a thread of its own, and
 * then its {@code @Validate} method. The race is lost if that throws or a thread hangs. The system
 * property {@code races} multiplies the effort.
 */
public final class Races {
  private static final int EFFORT = Integer.getInteger("races", 1);

  private Races() {}

  /** Tries schedules, those with the fewest switches first. */
  public static void modelCheck(Class<?> race, int schedules, String... threads) {
    run(new ModelCheckingOptions(), race, schedules, threads);
  }

  /** Leaves the schedule to the system. The model checker cannot follow sockets or lost unparks. */
  public static void stress(Class<?> race, int runs, String... threads) {
    run(new StressOptions(), race, runs, threads);
  }

  private static void run(Options<?, ?> options, Class<?> race, int runs, String... threads) {
    List<List<Actor>> parallel =
        Stream.of(threads).map(name -> List.of(actor(race, name))).toList();
    options
        .iterations(0)
        .invocationsPerIteration(runs * EFFORT)
        .verifier(EpsilonVerifier.class)
        .minimizeFailedScenario(false)
        .addCustomScenario(new ExecutionScenario(List.of(), parallel, List.of(), null))
        .check(race);
  }

  private static Actor actor(Class<?> race, String method) {
    try {
      return new Actor(race.getMethod(method), List.of());
    } catch (NoSuchMethodException e) {
      throw new IllegalArgumentException(e);
    }
  }

  /** Asserts without a library, whose code the model checker would have to follow. */
  public static void require(boolean condition, String promise) {
    if (!condition) {
      throw new AssertionError("Broken: " + promise);
    }
  }
}
