package dev.rubric.internal.batch;

import dev.rubric.CallListener.Kind;
import dev.rubric.CallListener.Start;
import dev.rubric.CallQueue;
import dev.rubric.Pending;
import dev.rubric.ServerErrorException;
import dev.rubric.internal.call.Dispatcher;
import dev.rubric.internal.call.Outcome;
import dev.rubric.internal.command.Job;
import dev.rubric.internal.command.Tally;
import dev.rubric.internal.listen.Hearing;
import dev.rubric.internal.listen.Listeners;
import dev.rubric.internal.stats.Counter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The calls of a batch, from queueing to the report on them. */
public abstract class Calls implements CallQueue {
  final Dispatcher dispatcher;
  private final List<Queued<?>> toSend = new ArrayList<>();
  private final List<Queued<?>> skipped = new ArrayList<>(0);
  private boolean writes;
  private final @Nullable Tally tally;
  private boolean sealed;

  Calls(Dispatcher dispatcher) {
    this.dispatcher = dispatcher;
    tally = dispatcher.listeners() == null ? null : new Tally();
  }

  /** Queues a call of the client that {@code owner} belongs to. */
  public static <T extends @Nullable Object> Pending<T> add(
      CallQueue queue, Dispatcher owner, Job job, Function<Outcome.Answer, T> map) {
    String method = job.policy().method();
    if (!(queue instanceof Calls calls) || calls.dispatcher != owner) {
      throw new IllegalArgumentException(method + ": the batch belongs to another Redis.");
    }
    if (calls.sealed) {
      throw new IllegalStateException(method + ": the batch has already been executed.");
    }
    Queued<T> call = new Queued<>(calls.tallied(job), map);
    (job.commands().isEmpty() ? calls.skipped : calls.toSend).add(call);
    calls.writes |= job.writes() && !job.commands().isEmpty();
    return call;
  }

  @Override
  public int size() {
    return toSend.size() + skipped.size();
  }

  final boolean writes() {
    return writes;
  }

  /** Ends the queueing, and returns the calls that have something to send. */
  final List<Queued<?>> seal() {
    if (sealed) {
      throw new IllegalStateException("The batch has already been executed.");
    }
    sealed = true;
    for (Queued<?> call : skipped) {
      call.settle(Outcome.Answer.NOTHING_SENT);
    }
    dispatcher.environment().counters().add(Counter.COMMANDS_TOTAL, toSend.size());
    return toSend;
  }

  final Job job(Multi multi) {
    return tallied(multi.job(dispatcher.environment().settings().calls().timeout().toNanos()));
  }

  /** Tells the listeners that the calls are about to be sent. Returns null if there are none. */
  final @Nullable Hearing announce(String method, String command, List<Queued<?>> calls) {
    Listeners listeners = dispatcher.listeners();
    return listeners == null || tally == null
        ? null
        : listeners.start(new Start(Kind.BATCH, method, command, calls.size()), tally);
  }

  static @Nullable Throwable first(List<ServerErrorException> errors) {
    return errors.isEmpty() ? null : errors.get(0);
  }

  private Job tallied(Job job) {
    return tally == null ? job : job.tallied(tally);
  }

  /** Settles a transaction's calls and reports on them. It throws if it failed as a whole. */
  final List<ServerErrorException> conclude(Multi multi, Outcome outcome) {
    multi.settle(outcome);
    dispatcher.answer(outcome, Multi.NAME);
    return report(multi.calls());
  }

  /**
   * Counts the failures of settled calls, throws if any went unanswered, and returns the errors.
   */
  final List<ServerErrorException> report(List<Queued<?>> sent) {
    List<ServerErrorException> errors = new ArrayList<>();
    Outcome.NoAnswer unanswered = null;
    String method = "";
    boolean anyMayHaveRun = false;
    for (Queued<?> call : sent) {
      Outcome outcome = call.outcome();
      anyMayHaveRun |= !(outcome instanceof Outcome.NoAnswer none) || none.mayHaveRun();
      if (outcome instanceof Outcome.Failure failure) {
        dispatcher.count(failure);
      }
      if (outcome instanceof Outcome.Rejection rejection) {
        errors.add(rejection.exception(call.job().policy().method()));
      } else if (unanswered == null && outcome instanceof Outcome.NoAnswer none) {
        unanswered = none;
        method = call.job().policy().method();
      }
    }
    if (unanswered != null) {
      throw new Outcome.NoAnswer(unanswered.server(), anyMayHaveRun, unanswered.trouble())
          .exception("A batch, at " + method);
    }
    return List.copyOf(errors);
  }
}
