package dev.rubric.testing;

import java.util.function.BooleanSupplier;

/** Holds back one direction of a proxy's traffic. */
final class Gate {
  private boolean shut;

  synchronized void shut() {
    shut = true;
  }

  synchronized void open() {
    shut = false;
    notifyAll();
  }

  /** Waits until the gate is open or the waiter has no more reason to wait. */
  synchronized void pass(BooleanSupplier abandoned) throws InterruptedException {
    while (shut && !abandoned.getAsBoolean()) {
      wait();
    }
  }

  /** Makes waiters check whether they have been abandoned. */
  synchronized void wake() {
    notifyAll();
  }
}
