package dev.rubric.examples.pagecache;

import dev.rubric.Redis;
import java.io.PrintStream;
import java.time.Duration;
import java.util.List;
import java.util.function.UnaryOperator;

/** Two users read a page, which then changes. */
public final class PageCacheExample {
  private static final List<String> PATHS = List.of("/news", "/about");

  private PageCacheExample() {}

  public static void run(Redis redis, String prefix, PrintStream out) {
    Pages pages = new PagesImpl(redis, prefix, Duration.ofMinutes(5));
    UnaryOperator<String> render =
        path -> {
          out.println("rendering " + path);
          return "<h1>Monday</h1>";
        };
    try {
      out.println("red sees " + pages.view("red", "/news", render));
      out.println("blue sees " + pages.view("blue", "/news", render));
      pages.publish("/news", "<h1>Tuesday</h1>");
      out.println("after an edit, red sees " + pages.view("red", "/news", render));
      out.println("red has read: " + pages.hasRead("red", PATHS));
    } finally {
      pages.clear(PATHS, List.of("red", "blue"));
    }
  }

  public static void countHits(Redis redis, String prefix, PrintStream out) {
    Pages pages = new PagesImpl(redis, prefix, Duration.ofMinutes(5));
    try {
      pages.publish("/about", "<h1>About</h1>");
      long before = redis.stats().get("cache.hits");
      for (int i = 0; i < 1000; i++) {
        var unused = pages.find("/about");
      }
      long hits = redis.stats().get("cache.hits") - before;
      out.println(hits + " of 1000 reads of /about came from local memory");
    } finally {
      pages.clear(PATHS, List.of());
    }
  }
}
