package dev.rubric.examples;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Plays many users at once. */
public final class Concurrently {
  private Concurrently() {}

  /**
   * Runs the task on this many threads, numbered from 0, and returns their results when all have
   * ended.
   */
  public static <T> List<T> run(int threads, IntFunction<T> task) {
    List<CompletableFuture<T>> results =
        IntStream.range(0, threads)
            .mapToObj(
                n ->
                    CompletableFuture.supplyAsync(
                        () -> task.apply(n), job -> new Thread(job).start()))
            .toList();
    try {
      CompletableFuture.allOf(results.toArray(CompletableFuture<?>[]::new)).join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
    return results.stream().map(CompletableFuture::join).toList();
  }
}
