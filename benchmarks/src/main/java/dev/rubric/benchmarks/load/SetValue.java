package dev.rubric.benchmarks.load;

import dev.rubric.benchmarks.clients.Client;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.UnifiedJedis;

/** SET of a string. */
public final class SetValue implements Workload {
  private final Values values;

  public SetValue(int size) {
    values = Values.ofSize(size);
  }

  @Override
  public void seed(UnifiedJedis server) {}

  @Override
  public Object call(Client client, int number) {
    return client.set(values.id(number), values.text(number));
  }

  @Override
  public boolean isRight(int number, @Nullable Object result) {
    return Boolean.TRUE.equals(result);
  }

  /** A short run may not reach every key, but it always writes the first. */
  @Override
  public boolean leftRightData(UnifiedJedis server) {
    return IntStream.range(0, values.count())
        .allMatch(
            i -> {
              String stored = server.get(Client.VALUE + values.id(i));
              return stored == null ? i > 0 : stored.equals(values.text(i));
            });
  }

  @Override
  public boolean isHeavy() {
    return values.areLarge();
  }
}
