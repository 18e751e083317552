package dev.rubric.internal.listen;

import dev.rubric.CallListener.End;
import dev.rubric.internal.command.Tally;
import dev.rubric.internal.config.Address;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A call whose start the listeners have heard. They hear its end once, before the caller does. */
public final class Hearing {
  private final List<Consumer<End>> endings;
  private final Tally tally;
  private final long start = System.nanoTime();

  Hearing(List<Consumer<End>> endings, Tally tally) {
    this.endings = endings;
    this.tally = tally;
  }

  /** Makes the call. {@code failureIn} finds a failure that is returned rather than thrown. */
  public <T extends @Nullable Object> T of(
      Supplier<T> call, Function<T, @Nullable Throwable> failureIn) {
    T result = endingIfThrown(call);
    end(failureIn.apply(result));
    return result;
  }

  /** The same for an async call. */
  @SuppressWarnings("FutureReturnValueIgnored")
  public <T extends @Nullable Object> CompletableFuture<T> ofAsync(
      Supplier<CompletableFuture<T>> call, Function<T, @Nullable Throwable> failureIn) {
    CompletableFuture<T> source = endingIfThrown(call);
    Relay<T> relay = new Relay<>(source);
    source.whenComplete(
        (result, thrown) -> {
          if (thrown == null) {
            end(failureIn.apply(result));
            relay.complete(result);
          } else if (!source.isCancelled()) {
            end(thrown instanceof CompletionException ? thrown.getCause() : thrown);
            relay.completeExceptionally(thrown);
          }
        });
    return relay;
  }

  private <T extends @Nullable Object> T endingIfThrown(Supplier<T> call) {
    try {
      return call.get();
    } catch (Throwable thrown) {
      end(thrown);
      throw thrown;
    }
  }

  private void end(@Nullable Throwable failure) {
    Duration duration = Duration.ofNanos(System.nanoTime() - start);
    Address server = tally.server();
    int attempts = tally.attempts();
    End end =
        server instanceof Address.Tcp tcp
            ? new End(duration, attempts, tcp.host(), tcp.port(), failure)
            : new End(duration, attempts, server == null ? null : server.toString(), 0, failure);
    for (Consumer<End> ending : endings) {
      ending.accept(end);
    }
  }

  /**
   * The caller's future. Were it the call's own, the caller's stages could run ahead of the
   * listeners, and their time would count as the call's.
   */
  private final class Relay<T extends @Nullable Object> extends CompletableFuture<T> {
    private final AtomicBoolean isCancelling = new AtomicBoolean();
    private final CompletableFuture<T> source;

    Relay(CompletableFuture<T> source) {
      this.source = source;
    }

    /**
     * The tally is complete only once the source's cancel has returned, so the end is told here.
     */
    @Override
    public boolean cancel(boolean mayInterruptIfRunning) {
      if (!isDone()
          && isCancelling.compareAndSet(false, true)
          && source.cancel(mayInterruptIfRunning)) {
        end(new CancellationException());
      }
      return super.cancel(mayInterruptIfRunning);
    }
  }
}
