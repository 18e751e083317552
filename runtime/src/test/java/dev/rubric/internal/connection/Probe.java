package dev.rubric.internal.connection;

import dev.rubric.Reply;
import dev.rubric.internal.command.Command;
import dev.rubric.internal.command.Job;
import dev.rubric.internal.wire.Message;
import dev.rubric.internal.wire.Trouble;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** A PING that notes how it ended. */
class Probe extends Exchange {
  static final Message PING = Message.of(Job.ofClient(Command.PING));

  final CompletableFuture<Boolean> wasAnswered = new CompletableFuture<>();

  Probe() {
    super(PING, 0);
  }

  @Override
  protected boolean answered(Carrier carrier, List<Reply> replies) {
    return end(carrier) && wasAnswered.complete(true);
  }

  @Override
  protected void lost(Carrier carrier, Trouble trouble) {
    wasAnswered.complete(false);
  }

  @Override
  protected void notSent(Trouble trouble) {
    wasAnswered.complete(false);
  }

  @Override
  protected void turnedAway() {
    wasAnswered.complete(false);
  }
}
