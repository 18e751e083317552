package dev.rubric.benchmarks.load;

import dev.rubric.benchmarks.clients.Client;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.UnifiedJedis;

/**
 * One kind of call, with its data. Calls are numbered, and neighbouring reads expect different
 * replies, so that a reply given to the wrong caller fails the run.
 */
public interface Workload {
  /** Fills an empty server. */
  void seed(UnifiedJedis server);

  @Nullable Object call(Client client, int number);

  default CompletableFuture<?> callAsync(Client client, int number) {
    throw new UnsupportedOperationException("This workload has only a blocking form.");
  }

  boolean isRight(int number, @Nullable Object result);

  /** Checks what the calls left on the server. */
  default boolean leftRightData(UnifiedJedis server) {
    return true;
  }

  /** Returns whether a call takes so long that each one can be timed. */
  default boolean isHeavy() {
    return false;
  }
}
