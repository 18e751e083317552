package dev.rubric.internal.call;

import dev.rubric.internal.command.Job;
import dev.rubric.internal.connection.Connections.Sender;
import dev.rubric.internal.connection.Environment;
import dev.rubric.internal.listen.Listeners;
import dev.rubric.internal.route.Placement;
import dev.rubric.internal.route.Router;
import dev.rubric.internal.stats.Counter;
import dev.rubric.internal.stats.Counters;
import dev.rubric.internal.thread.Callbacks;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The way in for every call: it admits the call, starts it, and hands over its outcome. */
public final class Dispatcher {
  private final Counters counters;
  private final Admission admission = new Admission();
  private final Lobby lobby = new Lobby(this::refresh);
  private final Leases leases = new Leases();
  private final Writes writes = new Writes();
  private final @Nullable Listeners listeners;
  private final Callbacks callbacks;
  private final Router router;
  private final CallPath path;
  private final Entrance entrance;
  private final Crowd crowd;

  public Dispatcher(Environment environment) {
    counters = environment.counters();
    callbacks = new Callbacks(environment.threads(), environment.watchdog());
    router = new Router(environment, lobby);
    path = new CallPath(environment, router, lobby, admission);
    entrance = new Entrance(path);
    crowd = new Crowd(path);
    var given = environment.settings().listeners();
    listeners = given.isEmpty() ? null : new Listeners(given, environment.threads());
  }

  public Router router() {
    return router;
  }

  public Environment environment() {
    return path.environment();
  }

  public Callbacks callbacks() {
    return callbacks;
  }

  public Leases leases() {
    return leases;
  }

  public Writes writes() {
    return writes;
  }

  /** Returns null if nobody listens, so that such a client pays for one check alone. */
  public @Nullable Listeners listeners() {
    return listeners;
  }

  /** Makes a call and waits for it. Without a placement it goes where its keys belong. */
  public Outcome.Answer call(Job job, @Nullable Placement placement) {
    counters.add(Counter.COMMANDS_TOTAL);
    return answer(run(job, placement, null), job.policy().method());
  }

  /** Starts a call. {@code map} runs on a callback thread. */
  public <T extends @Nullable Object> CompletableFuture<T> callAsync(
      Job job, @Nullable Placement placement, Function<Outcome.Answer, T> map) {
    counters.add(Counter.COMMANDS_TOTAL);
    String method = job.policy().method();
    return start(job, placement, null, outcome -> map.apply(answer(outcome, method)));
  }

  /** Waits, within the limits of a job's method, until the deployment has been discovered. */
  public void awaitDiscovery(Job job) {
    if (!lobby.isDiscovered()) {
      answer(run(job.with(List.of()), null, null), job.policy().method());
    }
  }

  /** Makes a call and returns its outcome, whatever that is, without counting it. */
  public Outcome run(Job asked, @Nullable Placement given, @Nullable Rider rider) {
    long start = System.nanoTime();
    Lease lease = leases.current();
    Job job = lease != null ? asked.onPrimary() : asked;
    boolean leasing = lease != null && lease.isBound();
    long deadline = start + path.allowance(job);
    Placement placement = place(job, given);
    Entrance.Entry entry =
        entrance.enter(job, placement, isUnderWay(given), /* async= */ false, deadline);
    if (!(entry instanceof Entrance.Ticket ticket)) {
      return ((Entrance.Denied) entry).outcome();
    }
    boolean observed = writes.starts(job);
    try {
      BlockingCall call = new BlockingCall(path, job, placement, start, deadline, rider);
      if (leasing || job.blocks() || placement instanceof Window) {
        call.fromHolder(leasing);
        call.start(Sender.IN_A_CROWD);
        return call.await(/* yieldFirst= */ false);
      }
      return crowd.await(call, start);
    } finally {
      writes.ended(job, observed);
      entrance.leave(ticket);
    }
  }

  /** Starts a call whose outcome, whatever that is, goes to {@code map}, without counting it. */
  public <T extends @Nullable Object> CompletableFuture<T> start(
      Job asked, @Nullable Placement given, @Nullable Rider rider, Function<Outcome, T> map) {
    long start = System.nanoTime();
    Lease lease = leases.current();
    Job job = lease != null ? asked.onPrimary() : asked;
    long deadline = start + path.allowance(job);
    Placement placement = place(job, given);
    Entrance.Entry entry =
        entrance.enter(job, placement, isUnderWay(given), /* async= */ true, deadline);
    if (!(entry instanceof Entrance.Ticket ticket)) {
      return AsyncCall.Result.of(((Entrance.Denied) entry).outcome(), map);
    }
    boolean observed = writes.starts(job);
    AsyncCall.Result<T> result =
        new AsyncCall.Result<>(
            outcome -> {
              writes.ended(job, observed);
              entrance.leave(ticket);
              return map.apply(outcome);
            });
    Call call = new AsyncCall<>(path, job, placement, start, deadline, rider, callbacks, result);
    call.fromHolder(lease != null && lease.isBound());
    call.start(Sender.ABSENT);
    return result;
  }

  /** Returns the answer, or counts the failure and throws it. */
  public Outcome.Answer answer(Outcome outcome, String method) {
    if (outcome instanceof Outcome.Answer answer) {
      return answer;
    }
    count((Outcome.Failure) outcome);
    throw ((Outcome.Failure) outcome).exception(method);
  }

  public void count(Outcome.Failure failure) {
    boolean rejected = failure instanceof Outcome.Rejection;
    counters.add(rejected ? Counter.COMMANDS_ERROR : Counter.COMMANDS_FAILED);
  }

  public boolean isDiscovered() {
    return lobby.isDiscovered();
  }

  /**
   * Returns a window for the first of a pipeline's jobs. With {@code underWay}, its earlier windows
   * have been accepted, so closing does not keep it out.
   */
  public Window window(List<Job> jobs, boolean async, boolean underWay) {
    return new Window(path, jobs, async, underWay);
  }

  /** Admits an async call that only waits for another. Returns what lets it out, or null. */
  public @Nullable Runnable admitWaiter(Job job) {
    return entrance.enter(job, null, false, /* async= */ true, 0) instanceof Entrance.Ticket ticket
        ? () -> entrance.leave(ticket)
        : null;
  }

  /** Returns a job for the rest of a call that began earlier. */
  public Job withTimeLeft(Job job, long began) {
    long left = Math.max(0, began + path.allowance(job) - System.nanoTime());
    return new Job(job.policy().within(left), job.commands(), job.blockNanos());
  }

  /** Keeps the client from closing until the action is run. Returns null if it has begun to. */
  public @Nullable Runnable keepOpen() {
    return admission.keepOpen();
  }

  /** Refuses new calls, and waits for the others to end. */
  public void close() {
    admission.close(environment().settings().calls().timeout().toNanos());
    router.close();
  }

  private @Nullable Placement place(Job job, @Nullable Placement given) {
    if (given != null && !(given instanceof Window window && window.travelsAsOne())) {
      return given;
    }
    return lobby.isDiscovered() && !job.commands().isEmpty() ? router.place(job) : null;
  }

  private static boolean isUnderWay(@Nullable Placement placement) {
    return placement instanceof Window window && window.isUnderWay();
  }

  private void refresh() {
    router.refresh();
  }
}
