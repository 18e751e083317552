package dev.rubric.benchmarks;

import dev.rubric.Redis;
import dev.rubric.benchmarks.clients.JedisClient;
import dev.rubric.benchmarks.clients.LettuceClient;
import dev.rubric.benchmarks.clients.RedissonClients;
import dev.rubric.benchmarks.clients.SpringClient;
import dev.rubric.benchmarks.clients.Target;
import dev.rubric.benchmarks.workloads.Store;
import dev.rubric.benchmarks.workloads.StoreImpl;

/**
 * The JVM of the start-up row. Until the reply is printed, it loads little but the client. It goes
 * round the workloads, since the first lambda in a JVM takes milliseconds to link.
 */
final class FirstReply {
  static final String MARK = "reply ";

  private FirstReply() {}

  /** Takes the client, host and port. Its parent holds the clock. */
  public static void main(String[] arguments) {
    Target target = new Target(arguments[1], Integer.parseInt(arguments[2]), false, false, 1);
    String reply =
        switch (arguments[0]) {
          case "RUBRIC" -> new StoreImpl(Redis.connect(target.uri())).get("0");
          case "JEDIS" -> new JedisClient(target).pooled().get(Store.VALUE + "0");
          case "LETTUCE" -> new LettuceClient(target).sync().get(Store.VALUE + "0");
          case "INTERFACES" -> new LettuceClient(target).commands().get(Store.VALUE + "0");
          case "SPRING" -> new SpringClient(target).template().opsForValue().get(Store.VALUE + "0");
          case "REDISSON" ->
              new RedissonClients(target).connect().<String>getBucket(Store.VALUE + "0").get();
          default -> throw new IllegalArgumentException(arguments[0]);
        };
    System.out.println(MARK.concat(String.valueOf(reply)));
    System.exit(0);
  }
}
