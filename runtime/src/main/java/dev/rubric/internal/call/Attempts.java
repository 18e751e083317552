package dev.rubric.internal.call;

import dev.rubric.Reply;
import dev.rubric.annotations.ReadFrom;
import dev.rubric.internal.command.Command;
import dev.rubric.internal.command.Job;
import dev.rubric.internal.command.Policy;
import dev.rubric.internal.config.Settings;
import dev.rubric.internal.route.Node;
import dev.rubric.internal.route.Placement;
import dev.rubric.internal.route.Router;
import dev.rubric.internal.stats.Counter;
import dev.rubric.internal.stats.Counters;
import dev.rubric.internal.thread.BackOff;
import dev.rubric.internal.wire.Message;
import dev.rubric.internal.wire.Trouble;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The resend rule: what has gone wrong with a call so far, and what it does next. Only the thread
 * that has the call's attempt in hand changes it.
 */
final class Attempts {
  /** Refused calls go again at multiples of this, together, and so in the order made. */
  private static final long ROUND_NANOS = 20_000_000;

  /** The next step. */
  sealed interface Next {}

  /** Another attempt, at {@code target} if there is one, else wherever the router says. */
  record Resend(Message message, @Nullable Node target, long delayNanos) implements Next {}

  record End(Outcome outcome) implements Next {}

  private final Router router;
  private final Counters counters;
  private final Settings.Calls limits;

  /** Once part of the job has run: its replies, with null for each command still to be sent. */
  private final List<@Nullable Reply> ran = new ArrayList<>();

  private int failures;
  private int redirects;
  private int waits;
  private boolean mayHaveRun;
  private @Nullable Trouble trouble;

  Attempts(CallPath path) {
    router = path.router();
    counters = path.environment().counters();
    limits = path.environment().settings().calls();
  }

  /** Once true, always true. */
  boolean mayHaveRun() {
    return mayHaveRun;
  }

  @Nullable Trouble lastTrouble() {
    return trouble;
  }

  boolean ranInPart() {
    return !ran.isEmpty();
  }

  /** Returns the replies of all of the job's commands, given those of the last attempt. */
  List<Reply> allReplies(List<Reply> last) {
    if (ran.isEmpty()) {
      return last;
    }
    fillIn(last);
    return List.copyOf(ran);
  }

  /** Returns the outcome of a call that is not to be sent again. */
  Outcome unanswered(@Nullable Node node) {
    Trouble why = trouble == null ? Trouble.of("its server is no longer in use") : trouble;
    return new Outcome.NoAnswer(node == null ? null : node.address(), mayHaveRun, why);
  }

  void foundNoServer(Job job, @Nullable Placement placement) {
    String wanted = router.readFrom(job.policy()) == ReadFrom.REPLICA ? "replica" : "primary";
    if (placement instanceof Placement.Server server) {
      wanted = "server " + server.address();
    }
    trouble = Trouble.of("no " + wanted + " is known");
  }

  /** Notes a connection failure, and returns whether it leaves the call another attempt. */
  boolean mayRetry(Job job, boolean sent, Trouble why) {
    mayHaveRun |= sent;
    trouble = why;
    Policy policy = job.policy();
    int retries = policy.retries() == Policy.INHERIT ? limits.retries() : policy.retries();
    if ((sent && policy.safety() == Policy.Safety.AT_MOST_ONCE) || failures >= retries) {
      return false;
    }
    counters.add(Counter.COMMANDS_RETRIED);
    failures++;
    return true;
  }

  Next afterConnectionFailure(Job job, @Nullable Node node, boolean sent, Trouble why) {
    return mayRetry(job, sent, why)
        ? new Resend(Message.of(job), null, BackOff.nanosAfter(failures))
        : giveUp(node, why);
  }

  /** {@code pinned} says that no other server will do. */
  Next afterRefusal(Message message, Node node, Verdict.Refused refused, boolean pinned) {
    Job job = rest(message.job(), refused.ran());
    Refusal refusal = refused.refusal();
    Trouble why = Trouble.of("the server answered " + refusal);
    trouble = why;
    if (refusal == Refusal.NOSCRIPT && !message.scriptAsText()) {
      counters.add(Counter.COMMANDS_NOSCRIPT);
      return new Resend(new Message(job, message.asking(), true), node, 0);
    }
    boolean redirect = refusal == Refusal.MOVED || refusal == Refusal.ASK;
    boolean wrongServer = pinned && (redirect || refusal == Refusal.READONLY);
    if (refusal == Refusal.NOSCRIPT || wrongServer || (redirect && !router.isCluster())) {
      return new End(new Outcome.Rejection(node.address(), refused.error(), ""));
    }
    if (redirect) {
      boolean ask = refusal == Refusal.ASK;
      counters.add(ask ? Counter.REPLIES_ASK : Counter.REPLIES_MOVED);
      if (++redirects > limits.maxRedirects()) {
        return giveUp(node, Trouble.of("more than " + limits.maxRedirects() + " redirects"));
      }
      Node target = router.follow(refused.error(), node);
      if (target != null) {
        // Two nodes that point at each other need time to agree, not more attempts.
        long delay = redirects <= 3 ? 0 : untilNextRound();
        return new Resend(new Message(job, ask, false), target, delay);
      }
    }
    return waitOut(job, node, refusal, why);
  }

  private Next waitOut(Job job, Node node, Refusal refusal, Trouble why) {
    if (refusal == Refusal.READONLY) {
      node.refusedWrite();
    } else if (refusal.blamesServer()) {
      node.failed(why);
    } else if (refusal == Refusal.TRYAGAIN) {
      // Each round is an ASK and a TRYAGAIN, which the deadline limits.
      redirects = 0;
    } else {
      router.refresh();
    }
    counters.add(Counter.COMMANDS_RETRIED);
    boolean elsewhere = refusal.blamesServer() && router.readFrom(job.policy()) != ReadFrom.PRIMARY;
    long delay = waits == 0 && elsewhere ? 0 : untilNextRound();
    waits++;
    return new Resend(Message.of(job), null, delay);
  }

  private Next giveUp(@Nullable Node node, Trouble why) {
    trouble = why;
    return new End(unanswered(node));
  }

  /** Keeps the replies of the commands that ran, and returns the job of the others. */
  private Job rest(Job job, List<@Nullable Reply> replies) {
    if (replies.stream().allMatch(Objects::isNull)) {
      return job;
    }
    mayHaveRun = true;
    if (ran.isEmpty()) {
      ran.addAll(replies);
    } else {
      fillIn(replies);
    }
    List<Command> left = new ArrayList<>();
    for (int i = 0; i < replies.size(); i++) {
      if (replies.get(i) == null) {
        left.add(job.commands().get(i));
      }
    }
    return job.with(left);
  }

  private void fillIn(List<? extends @Nullable Reply> replies) {
    Iterator<? extends @Nullable Reply> next = replies.iterator();
    ran.replaceAll(known -> known != null ? known : next.next());
  }

  private static long untilNextRound() {
    return ROUND_NANOS - Math.floorMod(System.nanoTime(), ROUND_NANOS);
  }
}
