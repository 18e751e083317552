package dev.rubric.internal.batch;

import dev.rubric.Batch;
import dev.rubric.ServerErrorException;
import dev.rubric.annotations.ReadFrom;
import dev.rubric.internal.call.Dispatcher;
import dev.rubric.internal.call.Outcome;
import dev.rubric.internal.call.Window;
import dev.rubric.internal.command.Job;
import dev.rubric.internal.listen.Hearing;
import dev.rubric.internal.route.Router;
import dev.rubric.internal.wire.Trouble;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * A pipeline. It goes out one window at a time, so one of any length fits the queue bound and lets
 * other callers through. After a window with an unanswered call, the rest is not sent.
 */
public final class PipelineBatch extends Calls implements Batch {
  private static final Outcome NOT_SENT =
      new Outcome.NoAnswer(null, false, Trouble.of("an earlier call of its batch got no answer"));
  private static final Outcome CANCELLED =
      new Outcome.NoAnswer(null, false, Trouble.of("the future of its batch was cancelled"));

  private List<Queued<?>> calls = List.of();
  private final List<Job> jobs = new ArrayList<>();
  private int settled;
  private boolean anyFailed;
  private @Nullable Runnable hold;

  public PipelineBatch(Dispatcher dispatcher) {
    super(dispatcher);
  }

  @Override
  public List<ServerErrorException> execute() {
    prepare();
    Hearing hearing = announce();
    return hearing == null ? send() : hearing.of(this::send, Calls::first);
  }

  @Override
  public CompletableFuture<List<ServerErrorException>> executeAsync() {
    prepare();
    Hearing hearing = announce();
    return hearing == null ? sendAsync() : hearing.ofAsync(this::sendAsync, Calls::first);
  }

  private @Nullable Hearing announce() {
    return calls.isEmpty() ? null : announce("Redis.pipeline", "PIPELINE", calls);
  }

  private List<ServerErrorException> send() {
    try {
      for (Window window = next(false); window != null; window = next(false)) {
        settle(window, dispatcher.run(window.job(), window, null));
      }
    } finally {
      letClose();
    }
    return report();
  }

  private CompletableFuture<List<ServerErrorException>> sendAsync() {
    CompletableFuture<List<ServerErrorException>> result = new CompletableFuture<>();
    sendRest(result);
    return result;
  }

  /** A cancelled window still has an outcome, so every call is settled either way. */
  @SuppressWarnings("FutureReturnValueIgnored")
  private void sendRest(CompletableFuture<List<ServerErrorException>> result) {
    if (result.isCancelled()) {
      settleRest(CANCELLED);
    }
    Window window = next(true);
    if (window == null) {
      letClose();
      result.complete(report());
      return;
    }
    CompletableFuture<Outcome> sending =
        dispatcher.start(
            window.job(),
            window,
            null,
            outcome -> {
              try {
                settle(window, outcome);
                sendRest(result);
              } catch (RuntimeException | Error e) {
                letClose();
                result.completeExceptionally(e);
              }
              return outcome;
            });
    result.whenComplete(
        (errors, thrown) -> {
          if (result.isCancelled()) {
            sending.cancel(false);
          }
        });
  }

  /** Beside a write, reads go to the primary too, so that they see it. */
  private void prepare() {
    calls = seal();
    Router router = dispatcher.router();
    boolean onPrimary = writes() || dispatcher.leases().current() != null;
    for (Queued<?> call : calls) {
      Job job = call.job();
      boolean mayStray = onPrimary && router.readFrom(job.policy()) != ReadFrom.PRIMARY;
      jobs.add(mayStray ? job.onPrimary() : job);
    }
    hold = dispatcher.keepOpen();
  }

  private List<ServerErrorException> report() {
    return anyFailed ? report(calls) : List.of();
  }

  private void letClose() {
    if (hold != null) {
      hold.run();
      hold = null;
    }
  }

  private @Nullable Window next(boolean async) {
    return settled == jobs.size()
        ? null
        : dispatcher.window(jobs.subList(settled, jobs.size()), async, hold != null);
  }

  private void settle(Window window, Outcome ofWindow) {
    boolean unanswered = false;
    for (int i = 0; i < window.size(); i++) {
      Outcome outcome = window.outcome(i, ofWindow);
      anyFailed |= !(outcome instanceof Outcome.Answer);
      unanswered |= outcome instanceof Outcome.NoAnswer;
      calls.get(settled++).settle(outcome);
    }
    if (unanswered) {
      settleRest(NOT_SENT);
    }
  }

  private void settleRest(Outcome outcome) {
    while (settled < calls.size()) {
      anyFailed = true;
      calls.get(settled++).settle(outcome);
    }
  }
}
