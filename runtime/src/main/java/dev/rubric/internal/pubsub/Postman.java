package dev.rubric.internal.pubsub;

import dev.rubric.Reply;
import java.util.Queue;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.slf4j.LoggerFactory;

/** Takes a mailbox's letters to its recipient. One runner at a time; any thread may stop it. */
final class Postman {
  private static final long GATHER_NANOS = 50_000;
  private static final int REPORT_BYTES = 16 * 1024;

  private final String method;
  private final Recipient recipient;
  private volatile long bytesTaken;
  private volatile boolean stopped;

  Postman(String method, Recipient recipient) {
    this.method = method;
    this.recipient = recipient;
  }

  void stop() {
    stopped = true;
  }

  /** Returns the size of the letters taken so far, which within a batch may be a little behind. */
  long bytesTaken() {
    return bytesTaken;
  }

  /** Runs until the mailbox is empty. */
  void empty(Mailbox mailbox) {
    boolean first = true;
    for (Queue<Letter> batch = mailbox.takeAll(); batch != null; batch = mailbox.takeAll()) {
      boolean lone = first && batch.size() == 1;
      first = false;
      deliverAll(batch, mailbox);
      // On the reader's heels it would fight for the mailbox at every message.
      if (!lone && mailbox.mayGather()) {
        LockSupport.parkNanos(this, GATHER_NANOS);
      }
    }
  }

  private void deliverAll(Queue<Letter> batch, Mailbox mailbox) {
    BooleanSupplier wanted = () -> !stopped;
    long taken = bytesTaken;
    for (Letter letter = batch.poll(); letter != null && !stopped; letter = batch.poll()) {
      taken += letter.bytes();
      if (batch.isEmpty() || taken - bytesTaken >= REPORT_BYTES) {
        bytesTaken = taken;
      }
      try {
        deliver(letter, mailbox, wanted);
      } catch (Throwable thrown) {
        log(thrown);
      }
      // A listener that interrupts itself must not fail the calls of the next.
      Thread.interrupted();
    }
  }

  private void deliver(Letter letter, Mailbox mailbox, BooleanSupplier wanted) {
    if (letter instanceof Letter.Message message) {
      Reply.Bulk payload = message.payload();
      Reply own = message.shared() ? new Reply.Bulk(payload.bytes().clone()) : payload;
      recipient.message(message.origin(), message.channel(), own, wanted);
    } else if (letter instanceof Letter.Refusal refusal) {
      recipient.error(refusal.failure().exception(method));
    } else {
      LoggerFactory.getLogger(Postman.class)
          .warn("{}: messages may be lost; it was cut off, or its listener fell behind", method);
      mailbox.reached(letter);
      recipient.gap();
    }
  }

  /** Leaves out the exception's message, which often repeats the payload. */
  private void log(Throwable thrown) {
    Throwable trace = new Throwable(thrown.getClass().getName());
    trace.setStackTrace(thrown.getStackTrace());
    LoggerFactory.getLogger(Postman.class).warn("{}: the listener threw", method, trace);
  }
}
