package dev.rubric.internal.call;

import dev.rubric.RedisException;
import dev.rubric.UnavailableException;
import dev.rubric.internal.command.Job;
import dev.rubric.internal.command.Policy;
import dev.rubric.internal.config.Settings;
import dev.rubric.internal.connection.Connections;
import dev.rubric.internal.connection.Connections.Sender;
import dev.rubric.internal.connection.Environment;
import dev.rubric.internal.route.Node;
import dev.rubric.internal.route.Placement;
import dev.rubric.internal.route.Router;
import dev.rubric.internal.stats.Counter;
import dev.rubric.internal.stats.Counters;
import dev.rubric.internal.thread.Callbacks;
import dev.rubric.internal.wire.Trouble;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The way in for every call: it admits the call, starts it, and hands over its outcome. */
public final class Dispatcher {
  /** About what the objects of one call take, apart from its arguments. */
  private static final int CALL_BYTES = 400;

  private final Counters counters;
  private final long timeoutNanos;
  private final Admission admission = new Admission();
  private final Lobby lobby = new Lobby(this::refresh);
  private final WaitStyle waitStyle = new WaitStyle();
  private final AtomicLong unplacedBytes = new AtomicLong();
  private final Backlog backlog;
  private final Callbacks callbacks;
  private final Router router;
  private final CallPath path;

  /** What an admitted call holds until it leaves. */
  private record Ticket(
      @Nullable Placement placement, AtomicLong account, long bytes, AtomicInteger count) {}

  public Dispatcher(Environment environment) {
    Settings.Calls limits = environment.settings().calls();
    counters = environment.counters();
    timeoutNanos = limits.timeout().toNanos();
    backlog = new Backlog(limits.maxQueuedBytes());
    callbacks = new Callbacks(environment.threads(), environment.watchdog());
    router = new Router(environment, lobby);
    path = new CallPath(environment, router, lobby, admission);
  }

  public Router router() {
    return router;
  }

  /** Makes a call and waits for it. A job without commands waits for the first discovery. */
  public Outcome.Answer call(Job job) {
    long start = System.nanoTime();
    long deadline = deadline(job, start);
    Ticket ticket = admit(job, /* mayWait= */ true, deadline);
    Outcome outcome;
    try {
      BlockingCall call = new BlockingCall(path, job, ticket.placement(), start, deadline);
      int room = admission.anyFutures() ? 0 : Connections.FEW * router.shardCount();
      int callers = admission.callers();
      boolean crowded = 2 * callers > room && !job.blocks() && !isVirtual();
      boolean yields = crowded && waitStyle.yields();
      call.start(callers <= room && !yields ? Sender.NEARLY_ALONE : Sender.IN_A_CROWD);
      outcome = call.await(yields);
      if (crowded) {
        waitStyle.took(yields, start, System.nanoTime());
      }
    } finally {
      leave(ticket);
    }
    return answer(outcome, job.policy());
  }

  /** Starts a call. {@code map} runs on a callback thread. */
  public <T extends @Nullable Object> CompletableFuture<T> callAsync(
      Job job, Function<Outcome.Answer, T> map) {
    long start = System.nanoTime();
    long deadline = deadline(job, start);
    Ticket ticket;
    try {
      ticket = admit(job, /* mayWait= */ false, deadline);
    } catch (UnavailableException e) {
      return CompletableFuture.failedFuture(e);
    }
    Policy policy = job.policy();
    AsyncCall.Result<T> result =
        new AsyncCall.Result<>(
            outcome -> {
              leave(ticket);
              return map.apply(answer(outcome, policy));
            });
    new AsyncCall<>(path, job, ticket.placement(), start, deadline, callbacks, result)
        .start(Sender.ABSENT);
    return result;
  }

  /** Refuses new calls, and waits for the others to end. */
  public void close() {
    admission.close(timeoutNanos);
    router.close();
  }

  private void refresh() {
    router.refresh();
  }

  private long deadline(Job job, long start) {
    long own = job.policy().timeoutNanos();
    long timeout = Math.min(own == Policy.INHERIT ? timeoutNanos : own, Job.FOR_EVER);
    return start + timeout + Math.max(0, job.blockNanos());
  }

  private Ticket admit(Job job, boolean mayWait, long deadline) {
    if (!job.commands().isEmpty()) {
      counters.add(Counter.COMMANDS_TOTAL);
    }
    if (mayWait && Thread.currentThread().isInterrupted()) {
      throw refuse(job, null, BlockingCall.INTERRUPTED);
    }
    Placement placement = lobby.isOpen() && !job.commands().isEmpty() ? router.place(job) : null;
    Node primary = placement instanceof Placement.Slot slot ? router.primary(slot.slot()) : null;
    AtomicLong own = primary == null ? unplacedBytes : primary.queuedBytes();
    long bytes = job.bytes() + CALL_BYTES;
    AtomicLong account = backlog.tryCharge(own, router.shardCount(), bytes);
    if (account == null && mayWait) {
      counters.add(Counter.CALLERS_BLOCKED);
      try {
        account = backlog.charge(own, router.shardCount(), bytes, deadline);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw refuse(job, primary, BlockingCall.INTERRUPTED);
      }
    }
    if (account == null) {
      throw refuse(job, primary, "the queue is full (maxQueuedBytes)");
    }
    AtomicInteger count = admission.enter(job, /* async= */ !mayWait);
    if (count == null) {
      backlog.refund(account, bytes);
      throw refuse(job, null, "the client is closed");
    }
    return new Ticket(placement, account, bytes, count);
  }

  private void leave(Ticket ticket) {
    backlog.refund(ticket.account(), ticket.bytes());
    ticket.count().decrementAndGet();
  }

  private RedisException refuse(Job job, @Nullable Node node, String why) {
    return exception(
        new Outcome.NoAnswer(node == null ? null : node.address(), false, Trouble.of(why)),
        job.policy());
  }

  private Outcome.Answer answer(Outcome outcome, Policy policy) {
    if (outcome instanceof Outcome.Answer answer) {
      return answer;
    }
    throw exception((Outcome.Failure) outcome, policy);
  }

  private RedisException exception(Outcome.Failure failure, Policy policy) {
    boolean rejected = failure instanceof Outcome.Rejection;
    counters.add(rejected ? Counter.COMMANDS_ERROR : Counter.COMMANDS_FAILED);
    return failure.exception(policy.method());
  }

  /** Parking a virtual thread is cheap. {@code Thread.isVirtual} needs Java 21. */
  private static boolean isVirtual() {
    return Thread.currentThread().getClass().getName().equals("java.lang.VirtualThread");
  }
}
