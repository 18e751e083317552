package dev.rubric.internal.listen;

import dev.rubric.CallListener;
import dev.rubric.CallListener.End;
import dev.rubric.CallListener.Kind;
import dev.rubric.CallListener.Start;
import dev.rubric.internal.command.Command;
import dev.rubric.internal.command.Job;
import dev.rubric.internal.command.Tally;
import dev.rubric.internal.thread.Threads;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A client's listeners. They wrap a call from outside the call path, so they run before its
 * deadline starts and after it has given back its connection and its room in the queue.
 */
public final class Listeners {
  private final List<Guarded> listeners = new ArrayList<>();
  private final Threads threads;

  public Listeners(List<CallListener> given, Threads threads) {
    this.threads = threads;
    given.forEach(listener -> listeners.add(new Guarded(listener)));
  }

  /** Has a blocking call heard. {@code call} must send the job that it is given. */
  public <T extends @Nullable Object> T hear(Kind kind, Job job, Function<Job, T> call) {
    Tally tally = new Tally();
    return start(describe(kind, job), tally).of(() -> call.apply(job.tallied(tally)), any -> null);
  }

  /** The same for an async call. */
  public <T extends @Nullable Object> CompletableFuture<T> hearAsync(
      Kind kind, Job job, Function<Job, CompletableFuture<T>> call) {
    Tally tally = new Tally();
    return start(describe(kind, job), tally)
        .ofAsync(() -> call.apply(job.tallied(tally)), any -> null);
  }

  /** Tells of the start of a call whose jobs all carry {@code tally}. */
  public Hearing start(Start call, Tally tally) {
    List<Consumer<End>> endings = new ArrayList<>(listeners.size());
    for (Guarded listener : listeners) {
      Consumer<End> ending = listener.started(call);
      if (ending != null) {
        endings.add(0, ending);
      }
    }
    return new Hearing(endings, tally);
  }

  private static Start describe(Kind kind, Job job) {
    Command first = job.commands().get(0);
    String command = first.script() != null ? "EVALSHA" : first.keyword(0);
    return new Start(kind, job.policy().method(), command, job.commands().size());
  }

  /** Throws nothing, not even the checked exceptions of other JVM languages. */
  private final class Guarded implements CallListener {
    private final CallListener listener;
    private final AtomicBoolean logged = new AtomicBoolean();

    Guarded(CallListener listener) {
      this.listener = listener;
    }

    @Override
    public @Nullable Consumer<End> started(Start call) {
      try {
        Consumer<End> ending = listener.started(call);
        return ending == null ? null : end -> ended(ending, end);
      } catch (Throwable thrown) {
        logOnce(thrown);
        return null;
      }
    }

    private void ended(Consumer<End> ending, End end) {
      try {
        ending.accept(end);
      } catch (Throwable thrown) {
        logOnce(thrown);
      }
    }

    private void logOnce(Throwable thrown) {
      if (logged.compareAndSet(false, true)) {
        String name = listener.getClass().getName();
        threads.log(
            log -> log.warn("The listener {} threw. Later failures are not logged.", name, thrown));
      }
    }
  }
}
