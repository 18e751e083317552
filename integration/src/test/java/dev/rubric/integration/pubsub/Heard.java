package dev.rubric.integration.pubsub;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rubric.MessageListener;
import dev.rubric.RedisException;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/** Records a message as "channel=message", a gap as {@link #GAP}, and an error as it is. */
class Heard implements MessageListener<Object> {
  static final String GAP = "gap";

  final BlockingQueue<Object> events = new LinkedBlockingQueue<>();

  @Override
  public void onMessage(String channel, Object message) {
    events.add(channel + "=" + message);
  }

  @Override
  public void onGap() {
    events.add(GAP);
  }

  @Override
  public void onError(RedisException error) {
    events.add(error);
  }

  Object next() {
    try {
      Object event = events.poll(30, SECONDS);
      assertThat(event).as("the next event").isNotNull();
      return event;
    } catch (InterruptedException e) {
      throw new AssertionError(e);
    }
  }

  void expect(String... expected) {
    for (String event : expected) {
      assertThat(next()).isEqualTo(event);
    }
  }
}
