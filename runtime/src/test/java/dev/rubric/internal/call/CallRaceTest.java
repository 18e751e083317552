package dev.rubric.internal.call;

import static dev.rubric.internal.Races.require;

import dev.rubric.internal.Races;
import dev.rubric.internal.command.Job;
import dev.rubric.internal.connection.Connections.Sender;
import java.util.concurrent.atomic.AtomicInteger;
import org.jetbrains.lincheck.datastructures.Validate;
import org.junit.jupiter.api.Test;

public class CallRaceTest {
  /** A job without commands ends as soon as it is past the lobby, and needs no router. */
  private static final Job NOTHING = Job.ofClient();

  @Test
  void aCallerThatParksIsAlwaysWoken() {
    Races.stress(CallerAgainstAnswer.class, 5, "await", "answer");
  }

  @Test
  void noCallIsLeftInTheLobbyOrOvertakenAsItOpens() {
    Races.modelCheck(CallsAgainstDiscovery.class, 100, "callTwice", "discover");
  }

  /** Each run makes as many calls as fit a fixed time, so a busy machine does not prolong it. */
  public static class CallerAgainstAnswer {
    private volatile BlockingCall call;
    private volatile boolean done;
    private int calls;
    private boolean allAnswered = true;

    public void await() {
      for (long end = System.nanoTime() + 100_000_000; System.nanoTime() - end < 0; ) {
        call = new BlockingCall(null, NOTHING, null, 0, 0, null);
        // The answer is to come at each point of the way to parking.
        for (int pauses = calls++ % 64; pauses > 0; pauses--) {
          Thread.onSpinWait();
        }
        allAnswered &= Outcome.Answer.NOTHING_SENT.equals(call.await(false));
      }
      done = true;
    }

    public void answer() {
      while (!done) {
        BlockingCall latest = call;
        if (latest != null && !latest.isOver()) {
          latest.finish(null, Outcome.Answer.NOTHING_SENT);
        }
      }
    }

    @Validate
    public void check() {
      require(done && allAnswered, "the caller gets each answer");
    }
  }

  public static class CallsAgainstDiscovery {
    private final Lobby lobby = new Lobby(() -> {});
    private final CallPath path = new CallPath(null, null, lobby, null);
    private final AtomicInteger order = new AtomicInteger();

    public void callTwice() {
      call(1).route(Sender.ABSENT);
      call(2).route(Sender.ABSENT);
    }

    public void discover() {
      lobby.discovered();
    }

    @Validate
    public void check() {
      require(order.get() == 12, "each call passes once, in order");
    }

    private Call call(int digit) {
      return new Call(path, NOTHING, null, 0, 0, null) {
        @Override
        protected void ended(Outcome outcome) {
          order.set(order.get() * 10 + digit);
        }
      };
    }
  }
}
