package dev.rubric.internal.batch;

import dev.rubric.Batch;
import dev.rubric.ServerErrorException;
import dev.rubric.internal.call.Dispatcher;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** A transaction that watches nothing, and so can share a connection. */
public final class TransactionBatch extends Calls implements Batch {
  public TransactionBatch(Dispatcher dispatcher) {
    super(dispatcher);
  }

  @Override
  public List<ServerErrorException> execute() {
    Multi multi = new Multi(seal());
    return multi.calls().isEmpty()
        ? List.of()
        : conclude(multi, dispatcher.run(job(multi), null, null));
  }

  @Override
  public CompletableFuture<List<ServerErrorException>> executeAsync() {
    Multi multi = new Multi(seal());
    if (multi.calls().isEmpty()) {
      return CompletableFuture.completedFuture(List.of());
    }
    return dispatcher.start(job(multi), null, null, outcome -> conclude(multi, outcome));
  }
}
