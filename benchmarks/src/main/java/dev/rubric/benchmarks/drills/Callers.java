package dev.rubric.benchmarks.drills;

import dev.rubric.Redis;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;

/** The load: 64 threads on one client, half of them blocking and half async. */
final class Callers {
  static final int COUNT = 64;

  private final List<Caller> callers;

  private Callers(List<String> tags, List<Caller.Method> methods) {
    callers =
        IntStream.range(0, COUNT)
            .mapToObj(i -> new Caller(i, methods.get(i % methods.size()), tags))
            .toList();
    callers.forEach(Caller::start);
  }

  /** Starts callers of commands and of scripts. */
  static Callers mixed(Redis redis, List<String> tags) {
    Ledger ledger = new LedgerImpl(redis);
    return new Callers(
        tags,
        List.of(
            (tag, id) -> CompletableFuture.completedFuture(ledger.command(tag, id)),
            (tag, id) -> CompletableFuture.completedFuture(ledger.script(tag, id)),
            ledger::commandAsync,
            ledger::scriptAsync));
  }

  /** Starts callers whose writes also record the server's time. */
  static Callers stamping(Redis redis, List<String> tags) {
    Ledger ledger = new LedgerImpl(redis);
    return new Callers(
        tags,
        List.of(
            (tag, id) -> CompletableFuture.completedFuture(ledger.stamp(tag, id)),
            ledger::stampAsync));
  }

  /** Returns hash tags that spread over all slots. */
  static List<String> spreadTags() {
    return IntStream.range(0, 96).mapToObj(Integer::toString).toList();
  }

  static int callerOf(Write write) {
    return (int) (write.id % COUNT);
  }

  /** Returns every write, with each caller's in the order made. */
  List<Write> stop() throws InterruptedException {
    callers.forEach(Caller::stop);
    List<Write> writes = new ArrayList<>();
    for (Caller caller : callers) {
      writes.addAll(caller.history());
    }
    return writes;
  }
}
