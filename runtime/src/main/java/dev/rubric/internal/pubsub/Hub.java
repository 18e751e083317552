package dev.rubric.internal.pubsub;

import dev.rubric.Reply;
import dev.rubric.Subscription;
import dev.rubric.internal.call.Dispatcher;
import dev.rubric.internal.call.Outcome;
import dev.rubric.internal.command.Job;
import dev.rubric.internal.command.Policy;
import dev.rubric.internal.config.Settings;
import dev.rubric.internal.connection.Environment;
import dev.rubric.internal.route.Node;
import dev.rubric.internal.route.Router;
import dev.rubric.internal.stats.Counter;
import dev.rubric.internal.wire.Trouble;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * All of one client's subscriptions, and the servers that they are kept on.
 *
 * <p>Invariants: the monitor guards every topic, member and link, and nothing blocks under it. A
 * topic has members, and is either on a link or backing off. A node has at most one open link.
 */
public final class Hub {
  /** The errors that another attempt may get past. */
  private static final Set<String> PASSING = Set.of("ASK", "TRYAGAIN", "CLUSTERDOWN", "BUSY");

  private final Dispatcher dispatcher;
  private final Router router;
  private final Settings.Calls limits;
  private final Duration beat;
  private final Runners runners;
  private final Allowance allowance;
  private final BackOff backOff;
  private final Map<Name, Topic> topics = new HashMap<>();
  private final Map<Node, Link> links = new HashMap<>();
  private boolean closed;

  public Hub(Dispatcher dispatcher) {
    Environment environment = dispatcher.environment();
    this.dispatcher = dispatcher;
    router = dispatcher.router();
    limits = environment.settings().calls();
    beat = environment.settings().access().connectTimeout().multipliedBy(2);
    runners = new Runners(environment.threads());
    allowance = new Allowance(limits.maxQueuedBytes());
    backOff = new BackOff(environment.threads(), this);
  }

  /** Returns once every channel of the job's one command is confirmed, or throws with none kept. */
  public Subscription subscribe(Job job, Recipient recipient) {
    Policy policy = job.policy();
    long own = policy.timeoutNanos();
    long timeout = own == Policy.INHERIT ? limits.timeout().toNanos() : own;
    long deadline = System.nanoTime() + Math.min(timeout, Job.FOR_EVER);
    Set<Name> names = Name.allIn(job.commands().get(0));
    dispatcher.environment().counters().add(Counter.COMMANDS_TOTAL);
    dispatcher.awaitDiscovery(job);

    Member member =
        new Member(
            new Mailbox(new Postman(policy.method(), recipient), runners, allowance),
            policy.retries() == Policy.INHERIT ? limits.retries() : policy.retries());
    join(member, names);
    Outcome outcome = member.await(deadline);
    if (!(outcome instanceof Outcome.Answer)) {
      dispatcher.answer(giveUp(member, outcome), policy.method());
    }
    member.mailbox.open();
    return () -> leave(member);
  }

  /** Ends every subscription, and refuses new ones. */
  public synchronized void close() {
    closed = true;
    membersOf(topics.values()).forEach(this::leave);
  }

  void forget(Link link) {
    links.remove(link.node, link);
  }

  void connectionFailed(List<Topic> lost, Outcome.Failure why) {
    membersOf(lost).forEach(member -> member.connectionFailed(why));
    lost.forEach(topic -> setBack(topic, why));
  }

  void refused(Topic topic, Node node, Reply.Failure error) {
    boolean moved = error.code().equals("MOVED") && router.isCluster();
    if (moved) {
      dispatcher.environment().counters().add(Counter.REPLIES_MOVED);
      router.follow(error, node);
    }
    Trouble trouble = Trouble.of("the server answered " + error.code());
    setBack(
        topic,
        moved || PASSING.contains(error.code())
            ? new Outcome.NoAnswer(node.address(), false, trouble)
            : new Outcome.Rejection(node.address(), error, ""));
  }

  void setBack(Topic topic, Outcome.Failure why) {
    if (why instanceof Outcome.NoAnswer) {
      router.refresh();
    }
    topic.setBack(why);
    backOff.hold(topic);
  }

  private synchronized void join(Member member, Set<Name> names) {
    if (closed) {
      leave(member);
      return;
    }
    List<Topic> joined = new ArrayList<>();
    names.forEach(name -> joined.add(topics.computeIfAbsent(name, Topic::new)));
    member.join(joined);
    place(joined);
  }

  private synchronized Outcome giveUp(Member member, @Nullable Outcome known) {
    Outcome outcome = known == null ? member.timedOut() : known;
    leave(member);
    return outcome;
  }

  private synchronized void leave(Member member) {
    member.mailbox.close();
    // Only closing the client finds a caller still waiting.
    member.settle(Member.unavailable("the client is closed"));
    for (Topic topic : member.topics) {
      topic.remove(member);
      if (!topic.isWanted()) {
        topics.remove(topic.name);
        if (topic.link != null) {
          topic.link.unsubscribe(topic);
        }
      }
    }
    member.topics.clear();
  }

  void place(Collection<Topic> waiting) {
    for (Topic topic : waiting) {
      if (topic.link == null && topic.isWanted()) {
        Node node = nodeFor(topic);
        if (node == null) {
          setBack(topic, Member.unavailable("no primary is known"));
        } else {
          links.computeIfAbsent(node, unused -> new Link(this, node, beat)).subscribe(topic);
        }
      }
    }
  }

  /**
   * A channel is best heard where its PUBLISH goes. But every node of a cluster hears all except
   * shard channels, so one that keeps failing there tries the others in turn.
   */
  private @Nullable Node nodeFor(Topic topic) {
    if (topic.name.kind() == Kind.SHARD || topic.setbacks() < 2) {
      return router.primary(topic.name.slot());
    }
    List<Integer> slots = List.copyOf(router.slotOfEachPrimary());
    return slots.isEmpty() ? null : router.primary(slots.get(topic.setbacks() % slots.size()));
  }

  private static List<Member> membersOf(Collection<Topic> some) {
    return some.stream().flatMap(topic -> topic.members().stream()).distinct().toList();
  }
}
