package dev.rubric.internal.batch;

import dev.rubric.Batch;
import dev.rubric.ServerErrorException;
import dev.rubric.internal.call.Dispatcher;
import dev.rubric.internal.listen.Hearing;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** A transaction that watches nothing, and so can share a connection. */
public final class TransactionBatch extends Calls implements Batch {
  public TransactionBatch(Dispatcher dispatcher) {
    super(dispatcher);
  }

  @Override
  public List<ServerErrorException> execute() {
    Multi multi = new Multi(seal());
    if (multi.calls().isEmpty()) {
      return List.of();
    }
    Hearing hearing = announce(multi);
    return hearing == null ? send(multi) : hearing.of(() -> send(multi), Calls::first);
  }

  @Override
  public CompletableFuture<List<ServerErrorException>> executeAsync() {
    Multi multi = new Multi(seal());
    if (multi.calls().isEmpty()) {
      return CompletableFuture.completedFuture(List.of());
    }
    Hearing hearing = announce(multi);
    return hearing == null
        ? sendAsync(multi)
        : hearing.ofAsync(() -> sendAsync(multi), Calls::first);
  }

  private @Nullable Hearing announce(Multi multi) {
    return announce("Redis.transaction", "MULTI", multi.calls());
  }

  private List<ServerErrorException> send(Multi multi) {
    return conclude(multi, dispatcher.run(job(multi), null, null));
  }

  private CompletableFuture<List<ServerErrorException>> sendAsync(Multi multi) {
    return dispatcher.start(job(multi), null, null, outcome -> conclude(multi, outcome));
  }
}
