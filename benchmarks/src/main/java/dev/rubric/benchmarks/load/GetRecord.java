package dev.rubric.benchmarks.load;

import dev.rubric.benchmarks.clients.Client;
import dev.rubric.benchmarks.clients.Profile;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.UnifiedJedis;

/** HGETALL, mapped to a record of ten fields. */
public final class GetRecord implements Workload {
  private final Values names = Values.ofSize(12);
  private final Profile[] profiles =
      IntStream.range(0, names.count())
          .mapToObj(i -> profile(names.text(i), i))
          .toArray(Profile[]::new);

  private static Profile profile(String name, int i) {
    return new Profile(
        name,
        name + "@example.com",
        "Lisbon",
        "PT",
        "standard",
        1_700_000_000_000L + i,
        37L * i,
        18 + i % 60,
        i + 0.25,
        i % 2 == 0);
  }

  @Override
  public void seed(UnifiedJedis server) {
    for (int i = 0; i < profiles.length; i++) {
      server.hset(Client.PROFILE + names.id(i), profiles[i].toHash());
    }
  }

  @Override
  public @Nullable Object call(Client client, int number) {
    return client.profile(names.id(number));
  }

  @Override
  public boolean isRight(int number, @Nullable Object result) {
    return profiles[names.index(number)].equals(result);
  }
}
