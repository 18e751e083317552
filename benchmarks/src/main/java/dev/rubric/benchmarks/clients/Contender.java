package dev.rubric.benchmarks.clients;

import dev.rubric.Redis;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** The clients under comparison. */
public enum Contender {
  RUBRIC,
  JEDIS,
  LETTUCE,
  UNCACHED;

  /** Takes the server's product and version, such as {@code redis 8.0.1}. */
  public boolean has(Feature feature, String server) {
    return switch (this) {
      case RUBRIC -> true;
      case JEDIS -> feature instanceof Feature.InJedis job && job.jedisAccepts(server);
      case LETTUCE -> feature instanceof Feature.InLettuce;
      case UNCACHED -> feature instanceof Feature.Uncached;
    };
  }

  /** Takes a feature that this client {@link #has}. */
  public Client connect(Target target, Feature feature) {
    return switch (this) {
      case RUBRIC -> rubric(target, feature::rubric);
      case UNCACHED -> rubric(target, ((Feature.Uncached) feature)::uncached);
      case JEDIS -> {
        var client = new JedisClient(target);
        yield new Client(((Feature.InJedis) feature).jedis(client), client::close);
      }
      case LETTUCE -> {
        var client = new LettuceClient(target);
        yield new Client(((Feature.InLettuce) feature).lettuce(client), client::close);
      }
    };
  }

  private static Client rubric(Target target, Function<Redis, Calls> calls) {
    Redis redis = Redis.connect(target.uri());
    return new Client(calls.apply(redis), redis::close);
  }

  /** Newer JVMs warn when Netty loads its native transport without this leave. */
  public List<String> jvmArguments() {
    return this == LETTUCE ? List.of("--enable-native-access=ALL-UNNAMED") : List.of();
  }

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
