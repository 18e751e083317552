package dev.rubric.internal.call;

import static dev.rubric.internal.Races.require;

import dev.rubric.internal.Races;
import dev.rubric.internal.command.Command;
import dev.rubric.internal.command.Job;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.jetbrains.lincheck.datastructures.Validate;
import org.junit.jupiter.api.Test;

public class EntranceRaceTest {
  private static final Job JOB = Job.ofClient(Command.PING);

  @Test
  void closingWaitsForEveryCallThatGotIn() {
    Races.modelCheck(CallsAgainstClose.class, 100, "call", "batch", "close");
  }

  @Test
  void theBoundIsNeitherPassedNorLeftUnused() {
    Races.modelCheck(ThreeForTwoPlaces.class, 100, "charge", "charge", "charge");
  }

  @Test
  void noRefundIsMissedByACallThatWaitsForRoom() {
    Races.modelCheck(WaiterAgainstRefund.class, 100, "await", "refund");
  }

  public static class CallsAgainstClose {
    private final Admission admission = new Admission();
    private volatile boolean closed;
    private volatile boolean ranAfterClose;

    public void call() {
      run(false);
    }

    public void batch() {
      Runnable hold = admission.keepOpen();
      if (hold != null) {
        run(true);
        hold.run();
      }
    }

    public void close() {
      admission.close(0);
      closed = true;
    }

    @Validate
    public void check() {
      require(closed && !ranAfterClose, "no call is under way once it has closed");
    }

    private void run(boolean keptOpen) {
      AtomicInteger count = admission.enter(JOB, false, keptOpen);
      if (count != null) {
        if (closed) {
          ranAfterClose = true;
        }
        count.decrementAndGet();
      }
    }
  }

  public static class ThreeForTwoPlaces {
    private final Backlog backlog = new Backlog(20);
    private final AtomicLong own = new AtomicLong();
    private final AtomicInteger admitted = new AtomicInteger();

    public void charge() {
      if (backlog.tryCharge(own, 1, 6) != null) {
        admitted.incrementAndGet();
      }
    }

    @Validate
    public void check() {
      require(admitted.get() == 2 && own.get() == 6, "each account takes one");
    }
  }

  public static class WaiterAgainstRefund {
    private final Backlog backlog = new Backlog(2);
    private final AtomicLong own = new AtomicLong(6);
    private AtomicLong charged;

    public void await() throws InterruptedException {
      charged = backlog.charge(own, 1, 6, System.nanoTime() + Job.FOR_EVER);
    }

    public void refund() {
      backlog.refund(own, 6);
    }

    @Validate
    public void check() {
      require(charged == own && own.get() == 6, "the waiter gets the room");
    }
  }
}
