package dev.rubric.internal.batch;

import dev.rubric.CallListener.Kind;
import dev.rubric.ConflictException;
import dev.rubric.ServerErrorException;
import dev.rubric.Transaction;
import dev.rubric.annotations.ReadFrom;
import dev.rubric.internal.call.Dispatcher;
import dev.rubric.internal.call.Lease;
import dev.rubric.internal.call.Outcome;
import dev.rubric.internal.command.Command;
import dev.rubric.internal.command.Job;
import dev.rubric.internal.command.Policy;
import dev.rubric.internal.listen.Hearing;
import dev.rubric.internal.listen.Listeners;
import dev.rubric.internal.stats.Counter;
import dev.rubric.internal.wire.Trouble;
import dev.rubric.support.Encoders;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One attempt at watching, reading, deciding and executing, and the loop that repeats it. */
public final class OptimisticTransaction extends Calls implements Transaction {
  private static final long FIRST_PAUSE_NANOS = 100_000;
  private static final long LONGEST_PAUSE_NANOS = 50_000_000;
  private static final Outcome DISCARDED =
      new Outcome.NoAnswer(null, false, Trouble.of("its attempt at the transaction was given up"));
  private static final Policy WATCH =
      new Policy(
          "Transaction.watch",
          Policy.Safety.READ_ONLY,
          true,
          Policy.INHERIT,
          Policy.INHERIT,
          ReadFrom.PRIMARY);

  private final Lease lease;

  private OptimisticTransaction(Dispatcher dispatcher) {
    super(dispatcher);
    lease = new Lease(dispatcher.router());
  }

  public static <T extends @Nullable Object> T run(
      Dispatcher dispatcher, int attempts, Function<Transaction, T> body) {
    if (attempts < 1) {
      throw new IllegalArgumentException("A transaction needs at least one attempt.");
    }
    for (int attempt = 1; ; attempt++) {
      OptimisticTransaction transaction = new OptimisticTransaction(dispatcher);
      T result;
      try {
        result = dispatcher.leases().holding(transaction.lease, () -> body.apply(transaction));
      } catch (RuntimeException | Error e) {
        transaction.discard();
        throw e;
      }
      if (transaction.commit(/* last= */ attempt == attempts)) {
        return result;
      }
      if (attempt == attempts) {
        throw new ConflictException(
            "A watched key changed during each of " + attempts + " attempts at a transaction.");
      }
      long longest = Math.min(FIRST_PAUSE_NANOS << Math.min(attempt, 20), LONGEST_PAUSE_NANOS);
      LockSupport.parkNanos(ThreadLocalRandom.current().nextLong(longest));
    }
  }

  /** Sends a WATCH for the transaction that this thread is deciding on. */
  public static void watch(Dispatcher dispatcher, Job job) {
    Lease lease = dispatcher.leases().current();
    String method = job.policy().method();
    if (lease == null) {
      throw new IllegalStateException(method + ": WATCH works only inside Redis.transact.");
    }
    if (job.commands().isEmpty()) {
      return;
    }
    Listeners listeners = dispatcher.listeners();
    if (listeners == null) {
      sendWatch(dispatcher, lease, job);
    } else {
      listeners.hear(Kind.BATCH, job, heard -> sendWatch(dispatcher, lease, heard));
    }
  }

  private static Outcome sendWatch(Dispatcher dispatcher, Lease lease, Job job) {
    dispatcher.environment().counters().add(Counter.COMMANDS_TOTAL);
    return dispatcher.answer(dispatcher.run(job, null, lease), job.policy().method());
  }

  @Override
  public void watch(String... keys) {
    Command command = Command.of("WATCH");
    for (String key : keys) {
      command.addKey(Encoders.STRING.encode(Objects.requireNonNull(key, "A watched key is null.")));
    }
    watch(
        dispatcher,
        new Job(WATCH, keys.length == 0 ? List.of() : List.of(command), Job.NOT_BLOCKING));
  }

  /** Returns false if nothing ran and another attempt may do better. */
  private boolean commit(boolean last) {
    Multi multi = new Multi(seal());
    if (!lease.isBound() && multi.calls().isEmpty()) {
      lease.end(true);
      return true;
    }
    Hearing hearing = announce("Redis.transact", "MULTI", multi.calls());
    Outcome setback =
        hearing == null
            ? execute(multi, last)
            : hearing.of(() -> execute(multi, last), OptimisticTransaction::failure);
    return setback == null;
  }

  /** Returns null once the calls have run, or else the outcome that calls for another attempt. */
  private @Nullable Outcome execute(Multi multi, boolean last) {
    boolean watching = lease.isBound();
    Outcome outcome = null;
    try {
      outcome = dispatcher.run(job(multi), null, watching ? lease : null);
    } finally {
      lease.end(!watching || outcome instanceof Outcome.Answer);
    }
    boolean lostWatch = watching && outcome instanceof Outcome.NoAnswer none && !none.mayHaveRun();
    if (Multi.conflicted(outcome)
        || (lostWatch && !last && !Thread.currentThread().isInterrupted())) {
      multi.settle(DISCARDED);
      return outcome;
    }
    List<ServerErrorException> errors = conclude(multi, outcome);
    if (!errors.isEmpty()) {
      throw errors.get(0);
    }
    return null;
  }

  private static @Nullable Throwable failure(@Nullable Outcome setback) {
    if (setback instanceof Outcome.Failure failure) {
      return failure.exception(Multi.NAME);
    }
    return setback == null
        ? null
        : new ConflictException(setback.origin(Multi.NAME) + "a watched key changed.");
  }

  private void discard() {
    new Multi(seal()).settle(DISCARDED);
    Job unwatch = Job.ofClient(Command.of("UNWATCH"));
    lease.end(!lease.isBound() || dispatcher.run(unwatch, null, lease) instanceof Outcome.Answer);
  }
}
