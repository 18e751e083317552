package dev.rubric.integration.faults;

import static dev.rubric.integration.Support.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rubric.MessageListener;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Notes messages and gaps in the order of their arrival. */
final class Heard implements MessageListener<String> {
  static final String GAP = "(gap)";

  private final Queue<String> events = new ConcurrentLinkedQueue<>();

  @Override
  public void onMessage(String channel, String message) {
    events.add(message);
  }

  @Override
  public void onGap() {
    events.add(GAP);
  }

  void expect(String... all) {
    eventually(() -> assertThat(events).containsExactly(all));
  }
}
