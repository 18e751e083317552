package dev.rubric.examples.springboot;

import dev.rubric.examples.DemoServer;
import java.io.IOException;
import java.io.PrintStream;
import java.util.UUID;

/** Starts the service, makes a few requests, prints them and exits. */
public final class Demo {
  private final RunningShop shop;
  private final PrintStream out;

  private Demo(RunningShop shop, PrintStream out) {
    this.shop = shop;
    this.out = out;
  }

  /** Runs on {@code REDIS_URL}, a private server, or one inside this JVM. */
  public static void main(String[] args) throws IOException, InterruptedException {
    try (DemoServer server = DemoServer.choose(System.getenv("REDIS_URL"))) {
      run(server, System.out);
    }
  }

  static void run(DemoServer server, PrintStream out) throws IOException, InterruptedException {
    out.println("Starting Spring Boot, with " + server.description() + ".");
    // The prefix keeps clear of any data that the server has.
    try (RunningShop shop =
        new RunningShop(
            "rubric.uri=" + server.uri(),
            "rubric.lazy=false",
            "rubric.timeout=10s",
            "shop.prefix=rubric-demo:" + UUID.randomUUID())) {
      new Demo(shop, out).tour();
    }
  }

  private void tour() throws IOException, InterruptedException {
    show("PUT", "/products/tea", "{\"name\":\"Green tea\",\"cents\":450}");
    show("GET", "/products/tea", "");
    show("POST", "/products/tea/likes", "");
    show("POST", "/products/tea/likes", "");
    show("GET", "/popular", "");
    show("DELETE", "/products/tea", "");
    show("GET", "/products/tea", "");
    show("GET", "/actuator/health/redis", "");

    out.println("GET /actuator/prometheus, in part:");
    shop.send("GET", "/actuator/prometheus")
        .body()
        .lines()
        .filter(line -> line.matches("rubric_(calls_seconds_count|cache_hits|commands_total).*"))
        .forEach(line -> out.println("  " + line));
  }

  private void show(String method, String path, String json)
      throws IOException, InterruptedException {
    RunningShop.Response response = shop.send(method, path, json);
    out.println(String.join(" ", method, path, json).strip());
    out.println(("  " + response.status() + " " + response.body()).stripTrailing());
  }
}
