package dev.rubric.benchmarks;

import dev.rubric.benchmarks.clients.Client;
import dev.rubric.benchmarks.clients.Contender;
import dev.rubric.benchmarks.clients.Target;

/** The JVM of the start-up row. Until the reply is printed, it loads little but the client. */
final class FirstReply {
  static final String MARK = "reply ";

  private FirstReply() {}

  /** Takes the client, host and port. Its parent holds the clock. */
  public static void main(String[] arguments) {
    Target target = new Target(arguments[1], Integer.parseInt(arguments[2]), false, 1);
    try (Client client = Contender.valueOf(arguments[0]).connect(target)) {
      System.out.println(MARK.concat(String.valueOf(client.get("0"))));
    }
  }
}
