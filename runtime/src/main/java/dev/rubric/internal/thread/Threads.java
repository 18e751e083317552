package dev.rubric.internal.thread;

import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * All of one client's threads. They are daemons, start on demand, and end in {@link #close}.
 *
 * <p>The monitor lets one caller at a time wait for an executor's lock. On Java 21, a virtual
 * thread that is pinned by a monitor of its own could otherwise queue behind one that needs its
 * carrier.
 */
public final class Threads implements ThreadFactory {
  private static final long RETRY_NANOS = 10_000_000;
  private static final AtomicInteger CLIENTS = new AtomicInteger();

  private final int client = CLIENTS.incrementAndGet();
  private final AtomicInteger made = new AtomicInteger();
  private final Set<Thread> threads = ConcurrentHashMap.newKeySet();
  private final ExecutorService workers;
  private final ScheduledThreadPoolExecutor timer;

  public Threads() {
    var discard = new ThreadPoolExecutor.DiscardPolicy();
    workers =
        new ThreadPoolExecutor(0, Integer.MAX_VALUE, 30, SECONDS, new SynchronousQueue<>(), this);
    timer = new ScheduledThreadPoolExecutor(1, this, discard);
    timer.setRemoveOnCancelPolicy(true);
    timer.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
  }

  /** Runs a task, which may block, on a thread of its own. Does nothing once closed. */
  public void start(Runnable task) {
    boolean unused = tryStart(task);
  }

  /** The same, but once closed it runs the task on this thread. */
  public void startOrRun(Runnable task) {
    if (!tryStart(task)) {
      task.run();
    }
  }

  private synchronized boolean tryStart(Runnable task) {
    try {
      workers.execute(task);
      return true;
    } catch (RejectedExecutionException e) {
      return false;
    } catch (OutOfMemoryError e) {
      // The process has all the threads that it may have, for now.
      later(RETRY_NANOS, () -> start(task));
      return true;
    }
  }

  /** Runs a task, which must not block, after a delay. Does nothing once closed. */
  @SuppressWarnings("FutureReturnValueIgnored")
  public void later(long nanos, Runnable task) {
    unlessCancelled(nanos, task);
  }

  /** The same as {@link #later}, for a task that may be called off. */
  public synchronized Future<?> unlessCancelled(long nanos, Runnable task) {
    return timer.schedule(() -> runLogged(task), nanos, NANOSECONDS);
  }

  /** Logs on a thread of its own, since an appender may block. */
  public void log(Consumer<Logger> entry) {
    start(() -> entry.accept(LoggerFactory.getLogger("dev.rubric")));
  }

  void logBug(Throwable thrown) {
    log(log -> log.error("A background task failed", thrown));
  }

  private void runLogged(Runnable task) {
    try {
      task.run();
    } catch (RuntimeException | Error e) {
      logBug(e);
    }
  }

  @Override
  public Thread newThread(Runnable body) {
    String name = "rubric-" + client + "-" + made.incrementAndGet();
    Thread thread = new Thread(null, body, name, 0, /* inheritThreadLocals= */ false);
    thread.setDaemon(true);
    threads.removeIf(old -> old.getState() == Thread.State.TERMINATED);
    threads.add(thread);
    return thread;
  }

  /** Waits for the threads to end, but no longer than {@code nanos}: one may be in users' code. */
  public void close(long nanos) {
    workers.shutdown();
    timer.shutdown();
    long deadline = System.nanoTime() + nanos;
    try {
      for (Thread thread : threads) {
        if (thread != Thread.currentThread()) {
          NANOSECONDS.timedJoin(thread, deadline - System.nanoTime());
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
