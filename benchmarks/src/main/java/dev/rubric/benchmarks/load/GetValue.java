package dev.rubric.benchmarks.load;

import dev.rubric.benchmarks.clients.Client;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.UnifiedJedis;

/** GET of a string. */
public final class GetValue implements Workload {
  private final Values values;

  public static GetValue small() {
    return new GetValue(64);
  }

  public GetValue(int size) {
    values = Values.ofSize(size);
  }

  @Override
  public void seed(UnifiedJedis server) {
    values.store(server);
  }

  @Override
  public @Nullable Object call(Client client, int number) {
    return client.get(values.id(number));
  }

  @Override
  public CompletableFuture<?> callAsync(Client client, int number) {
    return client.getAsync(values.id(number));
  }

  @Override
  public boolean isRight(int number, @Nullable Object result) {
    return values.text(number).equals(result);
  }

  @Override
  public boolean isHeavy() {
    return values.areLarge();
  }
}
