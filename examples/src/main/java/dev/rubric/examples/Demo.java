package dev.rubric.examples;

import dev.rubric.Redis;
import dev.rubric.RedisException;
import dev.rubric.examples.activity.ActivityExample;
import dev.rubric.examples.inventory.InventoryExample;
import dev.rubric.examples.jobqueue.JobQueueExample;
import dev.rubric.examples.leaderboard.LeaderboardExample;
import dev.rubric.examples.lock.LockExample;
import dev.rubric.examples.logins.LoginsExample;
import dev.rubric.examples.pagecache.PageCacheExample;
import dev.rubric.examples.ratelimiter.RateLimiterExample;
import java.io.IOException;
import java.io.PrintStream;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The program behind {@code ./run demo [NAME]}. */
public final class Demo {
  /** An example, or a part of one, and what it needs that jedis-mock lacks. */
  private record Part(String name, Example example, @Nullable String needs) {
    Part(String name, Example example) {
      this(name, example, null);
    }
  }

  private static final List<Part> PARTS =
      List.of(
          new Part("leaderboard", LeaderboardExample::run),
          new Part("lock", LockExample::run),
          new Part("inventory", InventoryExample::run),
          new Part("page-cache", PageCacheExample::run),
          new Part("page-cache", PageCacheExample::countHits, "client tracking"),
          new Part("job-queue", JobQueueExample::withList),
          new Part("job-queue", JobQueueExample::withStream, "consumer groups"),
          new Part("activity", ActivityExample::feed),
          new Part("activity", ActivityExample::clicks, "BITCOUNT and SORT BY"),
          new Part("rate-limiter", RateLimiterExample::run),
          new Part("logins", LoginsExample::run));

  static final List<String> NAMES = PARTS.stream().map(Part::name).distinct().toList();

  private static final String OTHERS =
      "cache-action and spring-boot have builds of their own: run each alone, as in ./run demo cache-action";

  private Demo() {}

  public static void main(String[] arguments) throws IOException {
    List<String> names = arguments.length == 0 ? NAMES : List.of(arguments);
    if (!NAMES.containsAll(names)) {
      System.err.println("No such example. Choose from: " + String.join(", ", NAMES));
      System.err.println(OTHERS);
      System.exit(2);
    }
    try (DemoServer server = DemoServer.choose(System.getenv("REDIS_URL"))) {
      run(names, server, System.out);
    } catch (RedisException | IllegalArgumentException | IllegalStateException e) {
      System.err.println("The demo failed. " + e.getMessage());
      System.exit(1);
    }
    if (arguments.length == 0) {
      System.out.printf("%n%s%n", OTHERS);
    }
  }

  static void run(List<String> names, DemoServer server, PrintStream out) {
    // The braces keep all keys in one slot of a cluster, as transactions over several keys need.
    String prefix = "rubric-demo:{" + UUID.randomUUID() + "}";
    out.println("Using " + server.description() + ".");
    out.println("Keys start with " + prefix + " and are deleted afterwards.");
    try (Redis redis = Redis.connect(server.uri())) {
      for (String name : names) {
        out.printf("%n== %s ==%n", name);
        for (Part part : PARTS.stream().filter(each -> each.name().equals(name)).toList()) {
          if (part.needs() == null || server.isReal()) {
            part.example().run(redis, prefix, out);
          } else {
            out.println(
                "The rest needs "
                    + part.needs()
                    + ", which jedis-mock lacks. Put redis-server on PATH, or set REDIS_URL.");
          }
        }
      }
    }
  }
}
