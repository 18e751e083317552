package dev.rubric.benchmarks.load;

import dev.rubric.benchmarks.clients.Client;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.UnifiedJedis;

/** LRANGE over a whole list of 16-byte strings. */
public final class GetList implements Workload {
  private static final String ID = "0";

  private final String[] elements;

  public GetList(int length) {
    elements = IntStream.range(0, length).mapToObj(i -> Values.text(i, 16)).toArray(String[]::new);
  }

  @Override
  public void seed(UnifiedJedis server) {
    server.rpush(Client.LIST + ID, elements);
  }

  @Override
  public Object call(Client client, int number) {
    return client.list(ID);
  }

  /** Compares the first reply in full. After that, doing so would be a large part of the time. */
  @Override
  public boolean isRight(int number, @Nullable Object result) {
    if (number == 0) {
      return List.of(elements).equals(result);
    }
    int probe = Math.floorMod(number * 7919L, elements.length);
    return result instanceof List<?> list
        && list.size() == elements.length
        && elements[probe].equals(list.get(probe));
  }

  @Override
  public boolean isHeavy() {
    return true;
  }
}
