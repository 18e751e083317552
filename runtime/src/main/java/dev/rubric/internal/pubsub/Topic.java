package dev.rubric.internal.pubsub;

import dev.rubric.Reply;
import dev.rubric.internal.call.Outcome;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One subscription on a server, shared by all who listen to its name. The hub's monitor guards it.
 * The members change under its own monitor too, which is all that a message needs.
 */
final class Topic {
  /** A topic that is lost sooner than this after it was confirmed goes on backing off. */
  private static final long STEADY_NANOS = 1_000_000_000;

  final Name name;

  /** Null while it waits for another attempt. */
  @Nullable Link link;

  private final Set<Member> members = new LinkedHashSet<>();

  /** The members' mailboxes, or null after a change, so that many changes cost one copy. */
  private volatile Mailbox @Nullable [] mailboxes;

  private boolean confirmed;
  private long confirmedAt;
  private int setbacks;

  Topic(Name name) {
    this.name = name;
  }

  synchronized void add(Member member) {
    members.add(member);
    mailboxes = null;
  }

  synchronized void remove(Member member) {
    members.remove(member);
    mailboxes = null;
  }

  List<Member> members() {
    return List.copyOf(members);
  }

  boolean isWanted() {
    return !members.isEmpty();
  }

  boolean isConfirmed() {
    return confirmed;
  }

  /** Returns how many attempts in a row have failed or not lasted. */
  int setbacks() {
    return setbacks;
  }

  void confirm() {
    confirmed = true;
    confirmedAt = System.nanoTime();
    members.forEach(member -> member.confirmed(this));
  }

  void setBack(Outcome.Failure why) {
    boolean steady = confirmed && System.nanoTime() - confirmedAt > STEADY_NANOS;
    setbacks = steady ? 1 : setbacks + 1;
    confirmed = false;
    link = null;
    members.forEach(member -> member.setBack(this, why));
  }

  void deliver(Outcome.Answer origin, Reply.Bulk channel, Reply.Bulk payload) {
    Mailbox[] known = mailboxes;
    Mailbox[] all = known == null ? listMailboxes() : known;
    Letter letter = new Letter.Message(origin, channel, payload, all.length > 1);
    for (Mailbox mailbox : all) {
      mailbox.offer(letter);
    }
  }

  private synchronized Mailbox[] listMailboxes() {
    Mailbox[] all = members.stream().map(member -> member.mailbox).toArray(Mailbox[]::new);
    mailboxes = all;
    return all;
  }
}
