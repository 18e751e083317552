package dev.rubric.benchmarks.load;

import dev.rubric.benchmarks.clients.Feature;
import java.util.List;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.UnifiedJedis;

/**
 * One job, with its data and each client's code for it. Neighbouring calls expect different replies
 * where they can, so that a reply given to the wrong caller fails the run.
 */
public interface Workload extends Feature {
  /** How long a call takes, which decides how many are timed. */
  enum Pace {
    NANOSECONDS(1021),
    MICROSECONDS(31),
    MILLISECONDS(1);

    final int timedEvery;

    Pace(int timedEvery) {
      this.timedEvery = timedEvery;
    }
  }

  /** Fills an empty server. */
  default void seed(UnifiedJedis server) {}

  boolean isRight(long number, @Nullable Object result);

  /** Returns whether the calls leave the data as it is, so that all clients can share a server. */
  default boolean onlyReads() {
    return false;
  }

  /** Checks what the calls left on the server. */
  default boolean leftRightData(UnifiedJedis server) {
    return true;
  }

  /** Returns whether this call's latency counts. */
  default boolean isTimed(long number) {
    return true;
  }

  /** Returns the arguments with which redis-benchmark does the same job, or none if it cannot. */
  default List<String> forRedisBenchmark(UnifiedJedis server) {
    return List.of();
  }

  default Pace pace() {
    return Pace.MICROSECONDS;
  }

  /** Returns how many each call counts for in the rate, CPU time and bytes. */
  default int weight() {
    return 1;
  }
}
