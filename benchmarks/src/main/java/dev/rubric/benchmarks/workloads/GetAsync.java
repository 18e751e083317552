package dev.rubric.benchmarks.workloads;

import dev.rubric.Redis;
import dev.rubric.benchmarks.clients.Calls;
import dev.rubric.benchmarks.clients.Feature;
import dev.rubric.benchmarks.clients.LettuceClient;
import dev.rubric.benchmarks.clients.RedissonClients;
import dev.rubric.benchmarks.clients.SpringClient;

/** GET as a future. */
@SuppressWarnings("FutureReturnValueIgnored") // The load waits for each future.
public final class GetAsync extends ReadsText
    implements Feature.InLettuce, Feature.InInterfaces, Feature.InSpring, Feature.InRedisson {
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

  @Override
  public Calls interfaces(LettuceClient client) {
    var commands = client.commands();
    return n -> commands.getAsync(values.key(n)).toCompletableFuture();
  }

  @Override
  public Calls spring(SpringClient client) {
    var strings = client.reactive().opsForValue();
    return n -> strings.get(values.key(n)).toFuture();
  }

  @Override
  public Calls redisson(RedissonClients clients) {
    var redisson = clients.connect();
    return n -> redisson.getBucket(values.key(n)).getAsync().toCompletableFuture();
  }
}
