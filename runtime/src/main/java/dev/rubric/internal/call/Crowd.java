package dev.rubric.internal.call;

import dev.rubric.internal.connection.Connections;
import dev.rubric.internal.connection.Connections.Sender;
import dev.rubric.internal.route.Router;

/** Chooses how a blocking caller sends and waits, by how many others are calling. */
final class Crowd {
  private final Admission admission;
  private final Router router;
  private final WaitStyle waitStyle = new WaitStyle();

  Crowd(CallPath path) {
    admission = path.admission();
    router = path.router();
  }

  /** Starts the call and waits for its outcome. */
  Outcome await(BlockingCall call, long start) {
    int room = admission.anyFutures() ? 0 : Connections.FEW * router.shardCount();
    int callers = admission.callers();
    boolean crowded = 2 * callers > room && !isVirtual();
    boolean yields = crowded && waitStyle.yields();
    call.start(callers <= room && !yields ? Sender.NEARLY_ALONE : Sender.IN_A_CROWD);
    Outcome outcome = call.await(yields);
    if (crowded) {
      waitStyle.took(yields, call.hasParked(), start, System.nanoTime());
    }
    return outcome;
  }

  /** Parking a virtual thread is cheap. {@code Thread.isVirtual} needs Java 21. */
  private static boolean isVirtual() {
    return Thread.currentThread().getClass().getName().equals("java.lang.VirtualThread");
  }
}
