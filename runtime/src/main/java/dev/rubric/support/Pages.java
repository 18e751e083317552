package dev.rubric.support;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.rubric.CallListener.Kind;
import dev.rubric.Reply;
import dev.rubric.internal.call.Dispatcher;
import dev.rubric.internal.call.Outcome;
import dev.rubric.internal.command.Command;
import dev.rubric.internal.command.Job;
import dev.rubric.internal.config.Address;
import dev.rubric.internal.listen.Listeners;
import dev.rubric.internal.route.Node;
import dev.rubric.internal.route.Placement;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.Spliterators;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The elements of a SCAN-family command, fetched a page at a time. A cursor means something only to
 * the server that gave it, so pages come from the primary, and after a failover or a broken
 * connection they start again.
 */
final class Pages<T extends @Nullable Object> extends Spliterators.AbstractSpliterator<T> {
  private static final byte[] START = "0".getBytes(US_ASCII);

  private final Dispatcher dispatcher;
  private final Request<List<T>> request;
  private final Job job;
  private final Command command;
  private final boolean everyPrimary;
  private final Set<@Nullable Address> finished = new HashSet<>();
  private Iterator<T> page = Collections.emptyIterator();
  private @Nullable Placement placement;
  private @Nullable Origin origin;
  private byte[] cursor = START;

  /** The process that a cursor came from, as far as can be told. */
  private record Origin(Node node, int breaks) {}

  @SuppressWarnings("ArrayRecordComponent")
  private record Page<T extends @Nullable Object>(byte[] cursor, List<T> elements) {}

  Pages(Dispatcher dispatcher, Request<List<T>> request) {
    super(Long.MAX_VALUE, ORDERED);
    this.dispatcher = dispatcher;
    this.request = request;
    job = request.job().onPrimary();
    command = job.commands().get(0);
    everyPrimary = command.keyCount() == 0;
  }

  @Override
  public boolean tryAdvance(Consumer<? super T> action) {
    while (!page.hasNext()) {
      if (Arrays.equals(cursor, START) && !startNextServer()) {
        return false;
      }
      fetch();
    }
    action.accept(page.next());
    return true;
  }

  private boolean startNextServer() {
    dispatcher.awaitDiscovery(job);
    if (!everyPrimary) {
      placement = dispatcher.router().place(job);
      return finished.isEmpty();
    }
    if (!findUnfinishedPrimary() && dispatcher.router().isCluster()) {
      // A call to all primaries finds out whether there are any that are not known yet.
      dispatcher.call(job.with(List.of(Command.PING)), null);
    }
    return findUnfinishedPrimary();
  }

  private boolean findUnfinishedPrimary() {
    for (int slot : dispatcher.router().slotOfEachPrimary()) {
      Node primary = dispatcher.router().primary(slot);
      if (primary == null || !finished.contains(primary.address())) {
        placement = new Placement.Slot(slot);
        return true;
      }
    }
    return false;
  }

  private void fetch() {
    Job next = job.with(List.of(command.replacing(everyPrimary ? 1 : 2, cursor)));
    Listeners listeners = dispatcher.listeners();
    page = listeners == null ? read(next) : listeners.hear(Kind.REPOSITORY, next, this::read);
  }

  private Iterator<T> read(Job next) {
    Outcome.Answer answer = dispatcher.call(next, placement);
    Origin previous = origin;
    origin = origin(answer);
    if (!Arrays.equals(cursor, START) && !Objects.equals(origin, previous)) {
      cursor = START;
      return Collections.emptyIterator();
    }
    Page<T> read = Mapping.decode(this::decode, answer.replies().get(0), job, answer);
    cursor = read.cursor();
    if (Arrays.equals(cursor, START)) {
      finished.add(answer.server());
    }
    return read.elements().iterator();
  }

  /** Returns null for a server that is not the slot's primary, as after an ASK. */
  private @Nullable Origin origin(Outcome.Answer answer) {
    Node node =
        placement instanceof Placement.Slot slot ? dispatcher.router().primary(slot.slot()) : null;
    return node != null && node.address().equals(answer.server())
        ? new Origin(node, node.breaks())
        : null;
  }

  private Page<T> decode(Reply reply) {
    if (!(reply instanceof Reply.Array array) || array.elements().size() != 2) {
      throw new Mismatch("the reply is not a cursor and a page");
    }
    List<Reply> parts = array.elements();
    return new Page<>(
        Decoders.BYTES.decode(parts.get(0)), request.operation.decoder.decode(parts.get(1)));
  }
}
