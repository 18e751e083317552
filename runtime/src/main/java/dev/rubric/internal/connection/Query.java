package dev.rubric.internal.connection;

import dev.rubric.Reply;
import dev.rubric.internal.command.Command;
import dev.rubric.internal.command.Job;
import dev.rubric.internal.thread.Watchdog;
import dev.rubric.internal.wire.Message;
import dev.rubric.internal.wire.Trouble;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A question of the client's own, such as a server's role. It is sent once, and exactly one of its
 * two listeners is called, on the timer thread, so that discovery needs no locks.
 */
public final class Query extends Exchange implements Watchdog.Watched {
  private final Environment environment;
  private final long deadline;
  private final Consumer<List<Reply>> onAnswer;
  private final Consumer<Trouble> onTrouble;

  /** {@code onTrouble} is also called if {@code onAnswer} throws at a reply's shape. */
  public Query(
      Environment environment,
      List<Command> commands,
      Duration timeout,
      Consumer<List<Reply>> onAnswer,
      Consumer<Trouble> onTrouble) {
    super(Message.of(Job.ofClient(commands.toArray(new Command[0]))), System.nanoTime());
    this.environment = environment;
    this.deadline = start + timeout.toNanos();
    this.onAnswer = onAnswer;
    this.onTrouble = onTrouble;
  }

  public void sendOn(Connections connections) {
    environment.watchdog().watch(this);
    connections.submit(this);
  }

  @Override
  protected boolean answered(Carrier carrier, List<Reply> replies) {
    if (!end(carrier)) {
      return false;
    }
    environment.threads().later(0, () -> deliver(replies));
    return true;
  }

  @Override
  protected void lost(Carrier carrier, Trouble trouble) {
    fail(carrier, trouble);
  }

  @Override
  protected void notSent(Trouble trouble) {
    fail(null, trouble);
  }

  @Override
  protected void turnedAway() {
    fail(null, Trouble.of("it is no longer in use"));
  }

  @Override
  public boolean check(long now) {
    if (now - deadline >= 0 && stop(/* timedOut= */ true) != Stop.ALREADY_OVER) {
      onTrouble.accept(Trouble.of("it does not answer"));
    }
    return isOver();
  }

  private void deliver(List<Reply> replies) {
    try {
      onAnswer.accept(replies);
    } catch (RuntimeException e) {
      onTrouble.accept(new Trouble("its answer has an unexpected shape", e));
    }
  }

  private void fail(@Nullable Carrier carrier, Trouble trouble) {
    if (end(carrier)) {
      environment.threads().later(0, () -> onTrouble.accept(trouble));
    }
  }
}
