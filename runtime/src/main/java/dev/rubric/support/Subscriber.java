package dev.rubric.support;

import dev.rubric.MessageListener;
import dev.rubric.Redis;
import dev.rubric.Reply;
import dev.rubric.Subscription;
import dev.rubric.internal.Client;
import dev.rubric.internal.command.Job;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A repository's way to subscribe. Thread-safe. */
public final class Subscriber {
  private static final Decoder<String> CHANNEL = Subscriber::channel;

  private final Client client;

  private Subscriber(Client client) {
    this.client = client;
  }

  /** Returns a subscriber whose subscriptions run on {@code redis}. */
  public static Subscriber of(Redis redis) {
    if (Objects.requireNonNull(redis, "redis") instanceof Client client) {
      return new Subscriber(client);
    }
    throw new IllegalArgumentException(
        "A subscription needs a Redis from Redis.connect or Redis.builder.");
  }

  /**
   * Makes a SUBSCRIBE, PSUBSCRIBE or SSUBSCRIBE, and returns once the server has confirmed all its
   * channels. The operation's decoder gets one payload at a time.
   */
  public <T extends @Nullable Object> Subscription subscribe(
      Request<T> request, MessageListener<? super T> listener) {
    return subscribe(request, CHANNEL, request.required(listener, "the listener"));
  }

  /** The same, for a listener that takes nothing but the messages. */
  public <T extends @Nullable Object> Subscription subscribe(
      Request<T> request, Consumer<? super T> listener) {
    request.required(listener, "the listener");
    return subscribe(request, name -> "", (channel, message) -> listener.accept(message));
  }

  private <T extends @Nullable Object> Subscription subscribe(
      Request<T> request, Decoder<String> channels, MessageListener<? super T> listener) {
    Job job = request.job();
    if (job.commands().size() != 1 || job.commands().get(0).size() < 2) {
      throw request.refuse("a subscription", "needs one command with at least one channel");
    }
    return client
        .hub()
        .subscribe(job, new Decoding<T>(job, channels, request.operation.decoder, listener));
  }

  private static String channel(Reply name) {
    try {
      return Decoders.STRING.decode(name);
    } catch (Mismatch e) {
      throw new Mismatch("the channel's name is not UTF-8; listen with a Consumer");
    }
  }
}
