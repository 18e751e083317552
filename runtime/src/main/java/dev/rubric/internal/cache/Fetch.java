package dev.rubric.internal.cache;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.rubric.Reply;
import dev.rubric.internal.call.Outcome;
import dev.rubric.internal.call.Rider;
import dev.rubric.internal.command.Command;
import dev.rubric.internal.command.Job;
import dev.rubric.internal.route.Node;
import dev.rubric.internal.wire.Message;
import dev.rubric.internal.wire.Pulse;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * One read of keys in one slot, after a PTTL of each. A server announces an expiry only when it
 * gets round to deleting the key, so the entry needs the key's time to live. It is the PTTL that
 * has the key tracked, so that any change between it and the read is announced too.
 */
final class Fetch implements Rider {
  private static final byte[] PTTL = "PTTL".getBytes(US_ASCII);
  private static final long NO_SUCH_KEY = -2;

  private final Trackers trackers;
  private final Job job;
  private volatile Entry.@Nullable Source source;

  Fetch(Trackers trackers, Job read) {
    this.trackers = trackers;
    Command command = read.commands().get(0);
    List<Command> commands = new ArrayList<>(1 + command.keyCount());
    for (int i = 0; i < command.keyCount(); i++) {
      commands.add(Command.of(PTTL).addKey(command.word(command.keyIndex(i))));
    }
    commands.add(command);
    job = new Job(read.policy().nonAtomic(), commands, Job.NOT_BLOCKING);
  }

  Job job() {
    return job;
  }

  /** Returns null if the read was not tracked. */
  Entry.@Nullable Source source() {
    return source;
  }

  /**
   * Returns how long the reply may be kept. When a slot moves, nothing is announced for a key that
   * does not exist, so in a cluster its absence is trusted no longer than the staleness bound.
   */
  static long lifeNanos(Outcome.Answer answer, boolean cluster) {
    long life = Long.MAX_VALUE;
    for (int i = 0; i < answer.replies().size() - 1; i++) {
      long millis = answer.replies().get(i) instanceof Reply.Int ttl ? ttl.value() : 0;
      if (millis >= 0) {
        life = Math.min(life, TimeUnit.MILLISECONDS.toNanos(millis));
      } else if (millis == NO_SUCH_KEY && cluster) {
        life = Math.min(life, Tracker.STALENESS_NANOS);
      }
    }
    return life;
  }

  @Override
  public Message prepare(Message message, Node node) {
    Tracker tracker = trackers.at(node);
    return message.with(tracker.isReady() ? tracker : null);
  }

  @Override
  public void answered(Message message, Node node, Pulse pulse) {
    if (message.prelude() instanceof Tracker tracker && pulse.prelude() == tracker) {
      source = tracker.source(pulse);
    }
  }
}
