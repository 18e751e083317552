package dev.rubric.support;

import dev.rubric.CallListener.Kind;
import dev.rubric.CallQueue;
import dev.rubric.CommandCall;
import dev.rubric.Pending;
import dev.rubric.Reply;
import dev.rubric.annotations.ReadFrom;
import dev.rubric.internal.batch.Calls;
import dev.rubric.internal.batch.OptimisticTransaction;
import dev.rubric.internal.call.Dispatcher;
import dev.rubric.internal.call.Outcome;
import dev.rubric.internal.command.Job;
import dev.rubric.internal.command.Policy;
import dev.rubric.internal.config.Address;
import dev.rubric.internal.dsl.Draft;
import dev.rubric.internal.dsl.Plan;
import dev.rubric.internal.dsl.Scalars;
import dev.rubric.internal.listen.Listeners;
import dev.rubric.internal.route.Placement;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Collects a call's words and options, and hands the job to the call path. */
final class FluentCall implements CommandCall {
  /** Never sent or changed: it has replies mapped as those of a method that returns Reply. */
  private static final Request<Reply> RAW_REPLY =
      Operation.write("").returning(Decoders.REPLY).command("");

  private final Dispatcher dispatcher;
  private final Draft draft;
  private long timeoutNanos = Policy.INHERIT;
  private int retries = Policy.INHERIT;
  private ReadFrom readFrom = ReadFrom.INHERIT;
  private boolean idempotent;
  private @Nullable Placement placement;

  FluentCall(Dispatcher dispatcher, Draft draft) {
    this.dispatcher = dispatcher;
    this.draft = draft;
  }

  @Override
  public CommandCall key(Object key) {
    draft.add(Scalars.ANY, key, /* key= */ true);
    return this;
  }

  @Override
  public CommandCall keys(Iterable<?> keys) {
    keys.forEach(this::key);
    return this;
  }

  @Override
  public CommandCall arg(Object value) {
    draft.add(Scalars.ANY, value, /* key= */ false);
    return this;
  }

  @Override
  public CommandCall arg(Duration time, TimeUnit unit) {
    Encoder<Duration> encoder = isSeconds(unit) ? TimeEncoders.SECONDS : TimeEncoders.MILLIS;
    draft.add(TimeEncoders.positive(encoder), time, /* key= */ false);
    return this;
  }

  @Override
  public CommandCall arg(Instant time, TimeUnit unit) {
    Encoder<Instant> encoder =
        isSeconds(unit) ? TimeEncoders.EPOCH_SECONDS : TimeEncoders.EPOCH_MILLIS;
    draft.add(encoder, time, /* key= */ false);
    return this;
  }

  @Override
  public CommandCall args(Iterable<?> values) {
    values.forEach(this::arg);
    return this;
  }

  @Override
  public CommandCall timeout(Duration timeout) {
    if (timeout.isZero() || timeout.isNegative()) {
      throw draft.refuse("the timeout must be above zero");
    }
    timeoutNanos = Math.min(Job.FOR_EVER, TimeUnit.NANOSECONDS.convert(timeout));
    return this;
  }

  @Override
  public CommandCall retries(int retries) {
    if (retries < 0) {
      throw draft.refuse("retries cannot be negative");
    }
    this.retries = retries;
    return this;
  }

  @Override
  public CommandCall readFrom(ReadFrom readFrom) {
    this.readFrom = Objects.requireNonNull(readFrom, "readFrom");
    return this;
  }

  @Override
  public CommandCall idempotent() {
    idempotent = true;
    return this;
  }

  @Override
  public CommandCall server(String address) {
    placement = new Placement.Server(Address.parse(address));
    return this;
  }

  @Override
  public Reply execute() {
    if (dispatcher.leases().current() != null) {
      requireUnplaced("part of an optimistic transaction");
      if (draft.isWatch()) {
        OptimisticTransaction.watch(dispatcher, job(draft.watch()));
        return new Reply.Status("OK");
      }
    }
    Job job = job(draft.plan());
    Listeners listeners = dispatcher.listeners();
    return listeners == null ? send(job) : listeners.hear(Kind.DSL, job, this::send);
  }

  @Override
  public CompletableFuture<Reply> executeAsync() {
    Job job = job(draft.plan());
    Listeners listeners = dispatcher.listeners();
    return listeners == null ? sendAsync(job) : listeners.hearAsync(Kind.DSL, job, this::sendAsync);
  }

  @Override
  public Pending<Reply> queue(CallQueue queue) {
    requireUnplaced("queued");
    Job job = job(draft.plan());
    return Calls.add(queue, dispatcher, job, answer -> reply(job, answer));
  }

  private Reply send(Job job) {
    return reply(job, dispatcher.call(job, placement));
  }

  private CompletableFuture<Reply> sendAsync(Job job) {
    return dispatcher.callAsync(job, placement, answer -> reply(job, answer));
  }

  private Job job(Plan plan) {
    ReadFrom from = readFrom == ReadFrom.INHERIT ? plan.readFrom() : readFrom;
    Policy policy =
        new Policy(plan.method(), plan.safety(idempotent), true, timeoutNanos, retries, from);
    return new Job(policy, List.of(plan.command()), plan.blockNanos());
  }

  private static Reply reply(Job job, Outcome.Answer answer) {
    return Mapping.result(RAW_REPLY, job, answer);
  }

  private void requireUnplaced(String use) {
    if (placement != null) {
      throw draft.refuse("a call to a chosen server cannot be " + use);
    }
  }

  private boolean isSeconds(TimeUnit unit) {
    if (unit != TimeUnit.SECONDS && unit != TimeUnit.MILLISECONDS) {
      throw draft.refuse("the unit must be SECONDS or MILLISECONDS");
    }
    return unit == TimeUnit.SECONDS;
  }
}
