package dev.rubric;

import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * Takes the messages of a {@link Subscription}. For one subscription its methods are called in
 * order and one at a time, on a thread where they may block and make calls. What they throw is
 * logged, and the subscription goes on.
 */
@FunctionalInterface
public interface MessageListener<T extends @Nullable Object> {
  /** Takes a message, with the channel that it was published to. */
  void onMessage(String channel, T message);

  /**
   * Learns that messages may be missing at this point: the subscription was cut off and is back, or
   * the listener fell too far behind. This is the time to reload what the messages keep up to date.
   */
  default void onGap() {}

  /**
   * Learns of a message that could not be decoded ({@link ReplyMappingException}), or that the
   * server refuses to renew the subscription ({@link ServerErrorException}). Neither ends it. The
   * default logs a warning.
   */
  default void onError(RedisException error) {
    LoggerFactory.getLogger(MessageListener.class).warn("{}", error.getMessage());
  }
}
