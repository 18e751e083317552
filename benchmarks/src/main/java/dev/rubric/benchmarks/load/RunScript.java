package dev.rubric.benchmarks.load;

import dev.rubric.benchmarks.clients.Client;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.UnifiedJedis;

/** A script with one key and one argument, which reads a string. */
public final class RunScript implements Workload {
  private static final long SIZE = 64;

  private final Values values = Values.ofSize((int) SIZE);

  @Override
  public void seed(UnifiedJedis server) {
    values.store(server);
    server.scriptLoad(Client.SCRIPT);
  }

  @Override
  public Object call(Client client, int number) {
    return client.lengthPlus(values.id(number), number);
  }

  @Override
  public boolean isRight(int number, @Nullable Object result) {
    return result instanceof Long sum && sum == SIZE + number;
  }
}
