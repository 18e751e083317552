package dev.rubric.support;

import dev.rubric.Reply;
import dev.rubric.internal.cache.CachedRead;
import dev.rubric.internal.cache.Key;
import dev.rubric.internal.call.Outcome;
import dev.rubric.internal.command.Command;
import dev.rubric.internal.command.Job;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What the near cache keeps of a method's calls: the result if it is immutable, and else the reply,
 * of which each caller decodes a copy.
 */
record Caching(long ttlNanos, boolean immutable) {
  /** A reply suits any method with the same settings, such as that of another instance's codec. */
  Key key(Operation<?> operation, Job job) {
    Command command = job.commands().get(0);
    List<Object> words = new ArrayList<>(command.size() + 1);
    words.add(command.script() == null ? "" : command.script().sha());
    for (int i = 0; i < command.size(); i++) {
      words.add(ByteBuffer.wrap(command.word(i)));
    }
    return new Key(List.of(immutable ? operation : operation.policy, this), words);
  }

  <T extends @Nullable Object> CachedRead<T> read(Key key, Request<T> request, Job job) {
    return new CachedRead<>(
        key,
        job,
        ttlNanos,
        answer -> immutable ? Mapping.result(request, job, answer) : answer,
        kept -> serve(kept, request, job));
  }

  @SuppressWarnings({"unchecked", "NullAway"}) // What was kept came from the same operation.
  <T extends @Nullable Object> T serve(@Nullable Object kept, Request<T> request, Job job) {
    if (immutable) {
      return (T) kept;
    }
    Outcome.Answer answer = (Outcome.Answer) Objects.requireNonNull(kept);
    return Mapping.result(
        request, job, new Outcome.Answer(answer.server(), copy(answer.replies())));
  }

  private static List<Reply> copy(List<Reply> replies) {
    return replies.stream().map(Caching::copy).toList();
  }

  private static Reply copy(Reply reply) {
    if (reply instanceof Reply.Bulk bulk) {
      return new Reply.Bulk(bulk.bytes().clone());
    } else if (reply instanceof Reply.Array array) {
      return new Reply.Array(copy(array.elements()));
    } else if (reply instanceof Reply.Members set) {
      return new Reply.Members(copy(set.elements()));
    } else if (reply instanceof Reply.Pairs map) {
      return new Reply.Pairs(copy(map.keysAndValues()));
    }
    return reply;
  }
}
