package dev.rubric.internal.call;

import dev.rubric.Reply;
import dev.rubric.internal.command.Job;
import dev.rubric.internal.command.Tally;
import dev.rubric.internal.connection.Carrier;
import dev.rubric.internal.connection.Connections.Sender;
import dev.rubric.internal.connection.Exchange;
import dev.rubric.internal.connection.Hold;
import dev.rubric.internal.connection.Relay;
import dev.rubric.internal.route.Node;
import dev.rubric.internal.route.Placement;
import dev.rubric.internal.thread.Watchdog;
import dev.rubric.internal.wire.Message;
import dev.rubric.internal.wire.Pulse;
import dev.rubric.internal.wire.Trouble;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One call, from its first attempt to its outcome. Blocking and async calls differ only in how they
 * hear of the end.
 *
 * <p>Invariant: until it is over, a call is in the hands of exactly one party: the lobby, a
 * barrier, a connection, its parts, or the watchdog during a pause. Only that party writes its
 * plain fields, and hands it on through a queue or a volatile. Anyone may stop it. No method
 * blocks, except that a {@link Sender} who is at hand may do the I/O.
 */
abstract class Call extends Exchange implements Watchdog.Watched {
  private final CallPath path;
  private final long deadline;
  private final @Nullable Rider rider;
  private final @Nullable Tally tally;
  private boolean routed;
  private int resends;
  private @Nullable Placement placement;
  private @Nullable Node node;
  private @Nullable Attempts attempts;
  private @Nullable Relay relay;
  private volatile @Nullable Pause pause;

  private record Pause(long until, @Nullable Node target) {}

  /** {@code placement} is null if the deployment is not known yet. */
  Call(
      CallPath path,
      Job job,
      @Nullable Placement placement,
      long start,
      long deadline,
      @Nullable Rider rider) {
    super(Message.of(job), start);
    this.rider = rider;
    this.tally = job.policy().tally();
    this.path = path;
    this.placement = placement;
    this.deadline = deadline;
  }

  /** Hears the outcome, once, on any thread, which it must not hold up. */
  protected abstract void ended(Outcome outcome);

  /** Returns the server of the latest attempt. */
  final @Nullable Node node() {
    return node;
  }

  /** Returns the relay of the connection that answered, once the outcome is known. */
  final @Nullable Relay relay() {
    return relay;
  }

  final void start(Sender sender) {
    path.environment().watchdog().watch(this);
    route(sender);
  }

  /** Returns the server that the router would choose now. */
  final @Nullable Node firstChoice() {
    Message message = message();
    return message == null || placement == null ? null : choose(message, placement);
  }

  /** Starts at a server chosen beforehand, if there is one. */
  final void startAt(@Nullable Node server, boolean scriptAsText) {
    Message message = message();
    path.environment().watchdog().watch(this);
    if (message != null && (!scriptAsText || replace(message.withScriptAsText()))) {
      resume(server);
    }
  }

  /** Sends the call on from wherever it waited. */
  final void route(Sender sender) {
    Message message = message();
    if (message == null || path.lobby().holds(this)) {
      return;
    }
    Job job = message.job();
    if (job.commands().isEmpty()) {
      finish(null, Outcome.Answer.NOTHING_SENT);
      return;
    }
    if (placement == null) {
      placement = path.router().place(job);
    }
    boolean first = !routed;
    routed = true;
    if (first && Barrier.isNeeded(path, job, rider) && waitsAtBarrier(message, placement)) {
      return;
    }
    if (rider instanceof Lease lease && lease.isBound()) {
      node = lease.node();
      lease.carry(this, job, placement);
    } else if (isOneServer(placement)) {
      send(job, choose(message, placement), sender);
    } else if (placement instanceof Window window) {
      sendAs(window.prepare(this, start), /* scriptsAsText= */ !window.isPlain() || job.writes());
    } else if (placement instanceof Placement.Parts parts) {
      sendAs(Split.group(path, this, parts, start, deadline), /* scriptsAsText= */ false);
    } else {
      finish(null, Split.refusal(placement));
    }
  }

  /** Sets the attempt that is to be written, and returns false if the call is over. */
  final boolean replace(Message next) {
    return release(null, next);
  }

  /** Ends the call at once, wherever it is. */
  final void cancel(String why, boolean timedOut) {
    Stop stop = stop(timedOut);
    if (stop == Stop.ALREADY_OVER) {
      return;
    }
    Attempts history = attempts;
    Trouble last = history == null ? null : history.lastTrouble();
    Trouble trouble =
        last == null ? Trouble.of(why) : new Trouble(why + " (" + last.what() + ")", last.cause());
    boolean mayHaveRun = stop == Stop.MAY_HAVE_RUN || (history != null && history.mayHaveRun());
    Node tried = node;
    if (stop == Stop.NOT_SENT && tried != null) {
      tried.connections().withdrawn();
    }
    conclude(new Outcome.NoAnswer(tried == null ? null : tried.address(), mayHaveRun, trouble));
  }

  final boolean finish(@Nullable Carrier carrier, Outcome outcome) {
    boolean first = end(carrier);
    if (first) {
      relay = carrier != null && outcome instanceof Outcome.Answer ? carrier.relay() : null;
      conclude(outcome);
    }
    return first;
  }

  @Override
  public boolean check(long now) {
    if (isOver()) {
      return true;
    }
    Pause paused = pause;
    if (now - deadline >= 0) {
      cancel("timed out after " + (deadline - start) / 1_000_000 + " ms", true);
    } else if (path.admission().cutsShort(deadline, now)) {
      cancel("the client was closed", false);
    } else if (paused != null && (now - paused.until() >= 0 || (node != null && node.isClosed()))) {
      pause = null;
      resume(paused.target());
    }
    return isOver();
  }

  @Override
  protected final boolean answered(Carrier carrier, List<Reply> replies) {
    Message message = message();
    Node from = node;
    if (message == null || from == null) {
      return false;
    }
    Verdict verdict = Verdict.of(message.job(), replies);
    if (verdict instanceof Verdict.Ran ran) {
      Pulse pulse = carrier.pulse();
      if (rider != null && pulse != null && (attempts == null || !attempts.ranInPart())) {
        rider.answered(message, from, pulse);
      }
      List<Reply> all = attempts == null ? ran.replies() : attempts.allReplies(ran.replies());
      return finish(carrier, new Outcome.Answer(from.address(), all));
    }
    if (verdict instanceof Verdict.Failed failed) {
      if (Refusal.saysReadOnly(failed.error())) {
        from.refusedWrite();
      }
      return finish(carrier, new Outcome.Rejection(from.address(), failed.error(), failed.where()));
    }
    boolean pinned = placement instanceof Placement.Server;
    return go(carrier, attempts().afterRefusal(message, from, (Verdict.Refused) verdict, pinned));
  }

  @Override
  protected final @Nullable Hold hold() {
    return rider instanceof Lease lease ? lease.hold() : null;
  }

  @Override
  protected void lost(Carrier carrier, Trouble trouble) {
    if (carrier instanceof Group) {
      placement = null;
    }
    connectionFailed(carrier, trouble);
  }

  @Override
  protected final void notSent(Trouble trouble) {
    connectionFailed(null, trouble);
  }

  @Override
  protected final boolean waitsAfter(Trouble trouble) {
    Message message = message();
    boolean waits =
        message != null && !gainsByLeaving() && attempts().mayRetry(message.job(), false, trouble);
    resends += waits ? 1 : 0;
    return waits;
  }

  @Override
  protected final void turnedAway() {
    Message message = message();
    if (message != null) {
      go(null, new Attempts.Resend(Message.of(message.job()), null, 0));
    }
  }

  private boolean waitsAtBarrier(Message message, Placement given) {
    Placement where = given instanceof Window ? path.router().place(message.job()) : given;
    if (isOneServer(where)) {
      node = choose(message, where);
      Barrier.hold(path, this, message.job(), where);
    }
    return isOneServer(where);
  }

  private static boolean isOneServer(Placement placement) {
    return placement instanceof Placement.Slot || placement instanceof Placement.Server;
  }

  /** A change of routes moves a whole queue in order, so no call leaves by itself during one. */
  private boolean gainsByLeaving() {
    Node best = node == null ? null : firstChoice();
    return best != null && best != node && !best.isClosed() && path.lobby().isOpen();
  }

  private void conclude(Outcome outcome) {
    if (tally != null && node != null) {
      tally.add(node.address(), 1 + resends);
    }
    ended(outcome);
  }

  private void connectionFailed(@Nullable Carrier carrier, Trouble trouble) {
    Message message = message();
    if (message != null) {
      go(carrier, attempts().afterConnectionFailure(message.job(), node, carrier != null, trouble));
    }
  }

  private boolean go(@Nullable Carrier carrier, Attempts.Next next) {
    if (next instanceof Attempts.End end) {
      return finish(carrier, end.outcome());
    }
    if (rider instanceof Lease lease && lease.isBound()) {
      return finish(carrier, attempts().unanswered(node));
    }
    Attempts.Resend resend = (Attempts.Resend) next;
    resends++;
    if (!release(carrier, resend.message())) {
      return false;
    }
    if (resend.delayNanos() == 0) {
      resume(resend.target());
    } else {
      pause = new Pause(System.nanoTime() + resend.delayNanos(), resend.target());
    }
    return true;
  }

  private void resume(@Nullable Node target) {
    Message message = message();
    if (target == null) {
      route(Sender.ABSENT);
    } else if (target.isClosed()) {
      turnedAway();
    } else if (message != null) {
      send(message.job(), target, Sender.ABSENT);
    }
  }

  private void send(Job job, @Nullable Node target, Sender sender) {
    // The routes may have begun to change since the choice was made.
    if (path.lobby().holds(this)) {
      return;
    }
    if (target == null || target.isClosed()) {
      attempts().foundNoServer(job, placement);
      if (!path.lobby().holdsUnrouted(this)) {
        route(sender);
      }
    } else {
      node = target;
      Message message = message();
      if (rider != null && message != null) {
        replace(rider.prepare(message, target));
      }
      target.connections().submit(this, job, sender);
    }
  }

  private @Nullable Node choose(Message message, Placement where) {
    return path.router().choose(where, message.job().policy(), node);
  }

  private void sendAs(Group group, boolean scriptsAsText) {
    if (claim(group) != null) {
      group.start(scriptsAsText);
    }
  }

  private Attempts attempts() {
    if (attempts == null) {
      attempts = new Attempts(path);
    }
    return attempts;
  }
}
