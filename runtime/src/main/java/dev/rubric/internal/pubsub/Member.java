package dev.rubric.internal.pubsub;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.rubric.internal.call.Outcome;
import dev.rubric.internal.wire.Trouble;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;

/**
 * One user's subscription. Its caller waits until all its topics are confirmed or one fails for
 * good; from then on it rides out every failure. The hub's monitor guards it.
 */
final class Member {
  final Mailbox mailbox;
  final List<Topic> topics = new ArrayList<>();

  private final Set<Topic> unconfirmed = new HashSet<>();
  private final CountDownLatch settled = new CountDownLatch(1);
  private int retriesLeft;
  private boolean toldOfRefusal;
  private volatile @Nullable Outcome outcome;
  private volatile Outcome.@Nullable Failure lastSetback;

  Member(Mailbox mailbox, int retries) {
    this.mailbox = mailbox;
    retriesLeft = retries;
  }

  static Outcome.NoAnswer unavailable(String why) {
    return new Outcome.NoAnswer(null, false, Trouble.of(why));
  }

  void join(List<Topic> all) {
    topics.addAll(all);
    for (Topic topic : all) {
      topic.add(this);
      if (!topic.isConfirmed()) {
        unconfirmed.add(topic);
      }
    }
    if (unconfirmed.isEmpty()) {
      settle(Outcome.Answer.NOTHING_SENT);
    }
  }

  /** Waits, without the hub's monitor. Returns null if the time ran out. */
  @Nullable Outcome await(long deadline) {
    try {
      return settled.await(deadline - System.nanoTime(), NANOSECONDS) ? outcome : null;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return unavailable("the thread was interrupted");
    }
  }

  Outcome timedOut() {
    String what = "the subscription was not confirmed in time";
    if (lastSetback instanceof Outcome.NoAnswer last) {
      Trouble trouble = new Trouble(what + ": " + last.trouble().what(), last.trouble().cause());
      return new Outcome.NoAnswer(last.server(), false, trouble);
    }
    Link link = unconfirmed.isEmpty() ? null : unconfirmed.iterator().next().link;
    return new Outcome.NoAnswer(link == null ? null : link.node.address(), false, Trouble.of(what));
  }

  void confirmed(Topic topic) {
    unconfirmed.remove(topic);
    if (outcome == null) {
      if (unconfirmed.isEmpty()) {
        settle(Outcome.Answer.NOTHING_SENT);
      }
    } else if (unconfirmed.isEmpty()) {
      toldOfRefusal = false;
      mailbox.gap();
    } else {
      mailbox.oweGap();
    }
  }

  void setBack(Topic topic, Outcome.Failure why) {
    lastSetback = why;
    boolean wasConfirmed = unconfirmed.add(topic);
    boolean refused = why instanceof Outcome.Rejection;
    if (outcome != null) {
      // The topics that are back must not wait for one that may stay away.
      mailbox.settleGap();
      if (refused && !toldOfRefusal) {
        toldOfRefusal = true;
        mailbox.refused(why);
      }
    } else if (refused) {
      settle(why);
    } else if (wasConfirmed) {
      mailbox.gap();
    }
  }

  void connectionFailed(Outcome.Failure why) {
    if (outcome == null && retriesLeft-- == 0) {
      settle(why);
    }
  }

  /** Ends the caller's wait, unless that is over. */
  void settle(Outcome end) {
    if (outcome == null) {
      outcome = end;
      settled.countDown();
    }
  }
}
