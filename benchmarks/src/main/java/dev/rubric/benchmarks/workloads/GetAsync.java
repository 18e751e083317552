package dev.rubric.benchmarks.workloads;

import dev.rubric.Redis;
import dev.rubric.benchmarks.clients.Calls;
import dev.rubric.benchmarks.clients.Feature;
import dev.rubric.benchmarks.clients.LettuceClient;

/** GET as a future. */
@SuppressWarnings("FutureReturnValueIgnored") // The load waits for each future.
public final class GetAsync extends ReadsText implements Feature.InLettuce {
  public GetAsync() {
    super(64);
  }

  @Override
  public Calls rubric(Redis redis) {
    Store store = new StoreImpl(redis);
    return n -> store.getAsync(values.id(n));
  }

  @Override
  public Calls lettuce(LettuceClient client) {
    var async = client.connect().async();
    return n -> async.get(values.key(n)).toCompletableFuture();
  }
}
