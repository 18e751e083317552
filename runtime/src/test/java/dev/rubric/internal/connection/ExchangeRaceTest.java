package dev.rubric.internal.connection;

import static dev.rubric.internal.Races.require;

import dev.rubric.internal.Races;
import java.util.concurrent.atomic.AtomicInteger;
import org.jetbrains.lincheck.datastructures.Validate;
import org.junit.jupiter.api.Test;

public class ExchangeRaceTest {
  @Test
  void exactlyOnePartyEndsItAndNothingIsWrittenThatWasReportedUnsent() {
    Races.modelCheck(ResendAgainstStops.class, 100, "sendTwice", "timeOut", "interrupt");
  }

  public static class ResendAgainstStops {
    private final Exchange exchange = new Probe();
    private final AtomicInteger abandoned = new AtomicInteger();
    private final AtomicInteger endings = new AtomicInteger();
    private final Carrier first = timedOut -> abandoned.incrementAndGet() > 0;
    private final Carrier second = timedOut -> abandoned.incrementAndGet() > 0;
    private int unansweredWrites;
    private boolean reportedUnknown;

    /** The first attempt is refused, and the second answered. */
    public void sendTwice() {
      if (write(first) && exchange.release(first, Probe.PING)) {
        unansweredWrites--;
        if (write(second) && exchange.end(second)) {
          unansweredWrites--;
          endings.incrementAndGet();
        }
      }
    }

    public void timeOut() {
      note(exchange.stop(true));
    }

    public void interrupt() {
      note(exchange.stop(false));
    }

    @Validate
    public void check() {
      require(exchange.isOver() && endings.get() == 1, "one party ends it, for good");
      require(reportedUnknown == (unansweredWrites == 1), "a stop knows of a write");
      require(abandoned.get() == unansweredWrites, "its carrier is told, once");
    }

    private boolean write(Carrier carrier) {
      boolean claimed = exchange.claim(carrier) != null;
      unansweredWrites += claimed ? 1 : 0;
      return claimed;
    }

    private void note(Exchange.Stop stop) {
      if (stop != Exchange.Stop.ALREADY_OVER) {
        endings.incrementAndGet();
        reportedUnknown = stop == Exchange.Stop.MAY_HAVE_RUN;
      }
    }
  }
}
