package dev.rubric.benchmarks.clients;

import dev.rubric.Redis;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** The clients under comparison. */
public enum Contender {
  RUBRIC("Rubric", Jars.RUBRIC),
  JEDIS("Jedis", Jars.JEDIS),
  LETTUCE("Lettuce", Jars.LETTUCE),
  INTERFACES("Lettuce interfaces", Jars.LETTUCE),
  SPRING("Spring Data", Jars.SPRING),
  REDISSON("Redisson", Jars.REDISSON),
  UNCACHED("Rubric uncached", Jars.RUBRIC);

  /** How the names of each client's jars, and those of its dependencies, begin. */
  private static final class Jars {
    static final String JEDIS = "slf4j|jedis-\\d|commons-pool2|json-|gson|error_prone|redis-authx";
    static final String RUBRIC = JEDIS + "|rubric-(runtime|annotations)|caffeine|jspecify";
    static final String NETTY = "slf4j|netty|reactor|reactive-streams";
    static final String LETTUCE = NETTY + "|lettuce|redis-authx";
    static final String SPRING = LETTUCE + "|spring|micrometer|commons-logging|jakarta|jspecify";
    static final String REDISSON =
        NETTY
            + "|redisson|cache-api|rxjava|kryo|reflectasm|objenesis|minlog|snakeyaml|byte-buddy"
            + "|jodd";
  }

  private final String title;
  private final String jars;

  Contender(String title, String jars) {
    this.title = title;
    this.jars = jars;
  }

  /** Takes the server's product and version, such as {@code redis 8.0.1}. */
  public boolean has(Feature feature, String server) {
    return switch (this) {
      case RUBRIC -> true;
      case JEDIS -> feature instanceof Feature.InJedis job && job.jedisAccepts(server);
      case LETTUCE -> feature instanceof Feature.InLettuce;
      case INTERFACES -> feature instanceof Feature.InInterfaces;
      case SPRING -> feature instanceof Feature.InSpring;
      case REDISSON -> feature instanceof Feature.InRedisson;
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
      case INTERFACES -> {
        var client = new LettuceClient(target);
        yield new Client(((Feature.InInterfaces) feature).interfaces(client), client::close);
      }
      case SPRING -> {
        var client = new SpringClient(target);
        yield new Client(((Feature.InSpring) feature).spring(client), client::close);
      }
      case REDISSON -> {
        var client = new RedissonClients(target);
        yield new Client(((Feature.InRedisson) feature).redisson(client), client::close);
      }
    };
  }

  private static Client rubric(Target target, Function<Redis, Calls> calls) {
    Redis redis = Redis.connect(target.uri());
    return new Client(calls.apply(redis), redis::close);
  }

  /** Returns whether this is one of the peers that only some rows have the time for. */
  public boolean isFurtherPeer() {
    return this == INTERFACES || this == SPRING || this == REDISSON;
  }

  public boolean needsJar(String fileName) {
    return fileName.matches("(" + jars + ").*");
  }

  /** Newer JVMs warn when Netty loads its native transport without this leave. */
  public List<String> jvmArguments() {
    return needsJar("netty") ? List.of("--enable-native-access=ALL-UNNAMED") : List.of();
  }

  /** Returns the name on the command line. */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  public String title() {
    return title;
  }
}
