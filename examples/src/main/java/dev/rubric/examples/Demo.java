package dev.rubric.examples;

import dev.rubric.Redis;
import dev.rubric.RedisException;
import dev.rubric.examples.leaderboard.LeaderboardExample;
import dev.rubric.examples.lock.LockExample;
import java.io.IOException;
import java.io.PrintStream;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.UUID;

/** The program behind {@code ./run demo [NAME]}. */
public final class Demo {
  static final Map<String, Example> EXAMPLES =
      new TreeMap<>(Map.of("leaderboard", LeaderboardExample::run, "lock", LockExample::run));

  private Demo() {}

  public static void main(String[] arguments) throws IOException {
    Collection<String> names = arguments.length == 0 ? EXAMPLES.keySet() : List.of(arguments);
    if (!EXAMPLES.keySet().containsAll(names)) {
      System.err.println("No such example. Choose from: " + String.join(", ", EXAMPLES.keySet()));
      System.exit(2);
    }
    try (DemoServer server = DemoServer.choose(System.getenv("REDIS_URL"))) {
      run(names, server, System.out);
    } catch (RedisException | IllegalArgumentException | IllegalStateException e) {
      System.err.println("The demo failed. " + e.getMessage());
      System.exit(1);
    }
  }

  static void run(Collection<String> names, DemoServer server, PrintStream out) {
    String prefix = "rubric-demo:" + UUID.randomUUID();
    out.println("Using " + server.description() + ".");
    out.println("Keys start with " + prefix + " and are deleted afterwards.");
    try (Redis redis = Redis.connect(server.uri())) {
      for (String name : names) {
        out.printf("%n== %s ==%n", name);
        Objects.requireNonNull(EXAMPLES.get(name)).run(redis, prefix, out);
      }
    }
  }
}
