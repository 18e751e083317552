package dev.rubric.examples.activity;

import dev.rubric.Redis;
import dev.rubric.Subscription;
import java.io.PrintStream;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Follows a busy feed, and counts clicks. */
public final class ActivityExample {
  private ActivityExample() {}

  public static void feed(Redis redis, String prefix, PrintStream out) {
    Feed feed = new FeedImpl(redis, prefix);
    try {
      for (int user = 1; user <= 120; user++) {
        feed.add("user " + user + " joined");
      }
      out.println("of 120 events, the log keeps " + feed.latest(-1).size());
      CompletableFuture<String> heard = new CompletableFuture<>();
      Subscription subscription = feed.follow(heard::complete);
      try (subscription) {
        feed.add("user 7 posted");
        out.println(
            "a subscriber hears: "
                + heard.completeOnTimeout("nothing", 10, TimeUnit.SECONDS).join());
      }
      out.println("the latest three: " + feed.latest(2));
    } finally {
      feed.clear();
    }
  }

  public static void clicks(Redis redis, String prefix, PrintStream out) {
    Clicks clicks = new ClicksImpl(redis, prefix);
    Map<String, List<Integer>> users =
        Map.of("/pricing", List.of(1, 2, 2, 7), "/docs", List.of(1, 3), "/jobs", List.of(7));
    try {
      users.forEach((link, clickers) -> clickers.forEach(user -> clicks.click(link, user)));
      out.println("different users who clicked /pricing: " + clicks.countUsers("/pricing"));
      out.println("user 3 is one of them: " + clicks.hasClicked("/pricing", 3));
      out.println("the two most clicked links: " + clicks.mostClicked(2));
    } finally {
      clicks.clear(List.copyOf(users.keySet()));
    }
  }
}
