package dev.rubric.support;

import dev.rubric.MessageListener;
import dev.rubric.RedisException;
import dev.rubric.Reply;
import dev.rubric.ReplyMappingException;
import dev.rubric.internal.call.Outcome;
import dev.rubric.internal.command.Job;
import dev.rubric.internal.pubsub.Recipient;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** The last step of a message: from its bytes to the listener. One thread at a time. */
final class Decoding<T extends @Nullable Object> implements Recipient {
  private final Job job;
  private final Decoder<String> channels;
  private final Decoder<T> payloads;
  private final MessageListener<? super T> listener;
  private @Nullable Reply lastChannel;
  private String lastName = "";

  Decoding(
      Job job, Decoder<String> channels, Decoder<T> payloads, MessageListener<? super T> listener) {
    this.job = job;
    this.channels = channels;
    this.payloads = payloads;
    this.listener = listener;
  }

  @Override
  public void message(Outcome.Answer origin, Reply channel, Reply payload, BooleanSupplier wanted) {
    T message;
    try {
      if (!channel.equals(lastChannel)) {
        lastName = Mapping.decode(channels, channel, job, origin);
        lastChannel = channel;
      }
      message = Mapping.decode(payloads, payload, job, origin);
    } catch (ReplyMappingException e) {
      if (wanted.getAsBoolean()) {
        error(e);
      }
      return;
    }
    if (wanted.getAsBoolean()) {
      listener.onMessage(lastName, message);
    }
  }

  @Override
  public void gap() {
    listener.onGap();
  }

  @Override
  public void error(RedisException error) {
    listener.onError(error);
  }
}
