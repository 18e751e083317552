package dev.rubric.benchmarks.clients;

import java.util.List;
import java.util.Locale;

/** The clients under comparison. To add one, implement {@link Client} and list it here. */
public enum Contender {
  RUBRIC(true),
  JEDIS(false),
  LETTUCE(true);

  private final boolean hasAsync;

  Contender(boolean hasAsync) {
    this.hasAsync = hasAsync;
  }

  public Client connect(Target target) {
    return switch (this) {
      case RUBRIC -> new RubricClient(target);
      case JEDIS -> new JedisClient(target);
      case LETTUCE -> new LettuceClient(target);
    };
  }

  public boolean hasAsync() {
    return hasAsync;
  }

  /** Newer JVMs warn when Netty loads its native transport without this leave. */
  public List<String> jvmArguments() {
    return this == LETTUCE ? List.of("--enable-native-access=ALL-UNNAMED") : List.of();
  }

  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
