package dev.rubric.benchmarks.soak;

import dev.rubric.Batch;
import dev.rubric.Pending;
import dev.rubric.Redis;
import dev.rubric.RedisException;
import dev.rubric.benchmarks.drills.Ending;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.concurrent.CompletionException;

/** What a caller can do next on one client. Each method makes one random call or batch. */
final class Steps {
  private static final int LONGEST_PIPELINE = 400;

  /** Queues and watched keys are few, so that callers meet there. */
  static final int SHARED_TAGS = 3;

  private final Redis redis;
  private final LogbookImpl book;
  private final Recorder recorder;
  private final History history;
  private final Freshness freshness;

  Steps(Redis redis, Recorder recorder, History history, Freshness freshness) {
    this.redis = redis;
    this.book = new LogbookImpl(redis);
    this.recorder = recorder;
    this.history = history;
    this.freshness = freshness;
  }

  void blocking(Random random) {
    int tag = random.nextInt(Logbook.TAGS);
    switch (random.nextInt(12)) {
      case 0, 1, 2 -> append(tag);
      case 3, 4 -> {
        Write write = Write.begin(history);
        recorder.call(Kind.SCRIPTED, () -> book.appendInLua(tag, write.number()), write);
      }
      case 5 -> recorder.call(Kind.BLOCKING, () -> book.name(tag), Optional.of(tag)::equals);
      case 6 -> {
        List<Integer> tags = random.ints(3, 0, Logbook.TAGS).boxed().toList();
        recorder.call(Kind.BLOCKING, () -> book.names(tags), tags::equals);
      }
      case 7 -> {
        String token = "token " + random.nextLong();
        recorder.call(Kind.SCRIPTED, () -> book.echo(tag, token), token::equals);
      }
      case 8 -> {
        raise(Freshness.Writer.SELF, tag);
        readCached(Freshness.Writer.SELF, tag);
      }
      default -> readCached(writer(random), tag);
    }
  }

  void async(Random random, Runnable then) {
    int tag = random.nextInt(Logbook.TAGS);
    int choice = random.nextInt(100);
    if (choice < 45) {
      Write write = Write.begin(history);
      recorder.callAsync(Kind.ASYNC, () -> book.appendAsync(tag, write.number()), write, then);
    } else if (choice < 55) {
      Write write = Write.begin(history);
      recorder.callAsync(
          Kind.SCRIPTED, () -> book.appendInLuaAsync(tag, write.number()), write, then);
    } else if (choice < 75) {
      recorder.callAsync(Kind.ASYNC, () -> book.nameAsync(tag), Optional.of(tag)::equals, then);
    } else if (choice < 80) {
      String token = "token " + random.nextLong();
      recorder.callAsync(Kind.SCRIPTED, () -> book.echoAsync(tag, token), token::equals, then);
    } else if (choice < 81) {
      Write write = Write.begin(history);
      Freshness.Writer self = Freshness.Writer.SELF;
      recorder.callAsync(
          Kind.SCRIPTED,
          () -> book.raiseInLua(self, tag, version(write, tag), write.number()),
          raising(self, tag, write),
          then);
    } else {
      Freshness.Writer writer = writer(random);
      recorder.callAsync(
          Kind.CACHED, () -> book.versionAsync(writer, tag), fresh(writer, tag), then);
    }
  }

  void batch(Random random) {
    boolean atomic = random.nextBoolean();
    Kind kind = atomic ? Kind.IN_A_MULTI : Kind.IN_A_PIPELINE;
    Batch batch = atomic ? redis.transaction() : redis.pipeline();
    var queued = book.in(batch);
    List<Runnable> results = new ArrayList<>();
    int first = random.nextInt(Logbook.TAGS);
    for (int left = 1 + random.nextInt(atomic ? 32 : LONGEST_PIPELINE); left > 0; left--) {
      int tag = atomic ? first : random.nextInt(Logbook.TAGS);
      int choice = random.nextInt(50);
      if (choice < 20) {
        Pending<Optional<Integer>> name = queued.name(tag);
        results.add(() -> recorder.settle(kind, name::get, Optional.of(tag)::equals));
      } else {
        Write write = Write.begin(history);
        Pending<String> stamp =
            choice < 21
                ? queued.appendInLua(tag, write.number())
                : queued.append(tag, write.number());
        results.add(() -> recorder.settle(kind, stamp::get, write));
      }
    }
    boolean async = random.nextBoolean();
    try {
      recorder.timed(kind, () -> async ? batch.executeAsync().join() : batch.execute());
    } catch (RedisException | CompletionException toldToEachCall) {
      // Each result below says what became of its own call.
    }
    results.forEach(Runnable::run);
  }

  /** An attempt that meets a conflict queues the same write again, so it must not have run. */
  void optimistic(Random random) {
    int tag = random.nextInt(SHARED_TAGS);
    Write write = Write.begin(history);
    // The WATCH, the read and the EXEC each have a deadline.
    long[] stepStart = {Clock.now()};
    Runnable endStep =
        () -> {
          recorder.ended(Kind.WITH_WATCH, stepStart[0]);
          stepStart[0] = Clock.now();
        };
    recorder.settle(
        Kind.WITH_WATCH,
        () ->
            redis
                .transact(
                    3,
                    tx -> {
                      endStep.run();
                      try {
                        tx.watch("guard:{" + tag + "}");
                        endStep.run();
                        recorder.settle(
                            Kind.WITH_WATCH, () -> book.name(tag), Optional.of(tag)::equals);
                      } finally {
                        endStep.run();
                      }
                      book.in(tx).disturb(tag);
                      return book.in(tx).append(tag, write.number());
                    })
                .get(),
        write);
    endStep.run();
  }

  void blockingCommand(Random random) {
    int tag = random.nextInt(SHARED_TAGS);
    Write write = Write.begin(history);
    switch (random.nextInt(6)) {
      case 0 ->
          recorder.call(
              Kind.BLOCKING_COMMAND, () -> book.appendAndWait(tag, write.number()).stamp(), write);
      case 1, 2 -> recorder.call(Kind.BLOCKING, () -> book.offer(tag, write.number()), write);
      default ->
          recorder.call(
              Kind.BLOCKING_COMMAND,
              () -> book.take(tag, write.number(), Duration.ofMillis(Logbook.BLOCK)),
              write.judgedBy(
                  job -> {
                    if (job.isEmpty()) {
                      write.failed(Ending.NOT_RUN);
                    } else {
                      history.acknowledged(write.number(), Stamp.POP);
                    }
                    return job.orElse(tag) == tag;
                  }));
    }
  }

  Ending append(int tag) {
    Write write = Write.begin(history);
    return recorder.call(Kind.BLOCKING, () -> book.append(tag, write.number()), write);
  }

  /** Pauses, so that cache entries live long enough to be hit. */
  void raiseAsOther(Random random) {
    raise(Freshness.Writer.OTHER, random.nextInt(Logbook.TAGS));
    Clock.pause(3);
  }

  private void raise(Freshness.Writer writer, int tag) {
    Write write = Write.begin(history);
    recorder.call(
        Kind.BLOCKING,
        () -> book.raise(writer, tag, version(write, tag), write.number()),
        raising(writer, tag, write));
  }

  private void readCached(Freshness.Writer writer, int tag) {
    recorder.call(Kind.CACHED, () -> book.version(writer, tag), fresh(writer, tag));
  }

  private Expectation<String> raising(Freshness.Writer writer, int tag, Write write) {
    return write.then(() -> freshness.acknowledged(writer, tag, write.number(), Clock.now()));
  }

  /** To be made before the read starts. */
  private Expectation<OptionalDouble> fresh(Freshness.Writer writer, int tag) {
    Freshness.Due due = freshness.due(writer, tag, Clock.now());
    return reply -> {
      long version = (long) reply.orElse(tag);
      freshness.read(due, version / Logbook.TAGS);
      return version % Logbook.TAGS == tag;
    };
  }

  /** A version names its key too, which shows a read that was given another key's entry. */
  private static double version(Write write, int tag) {
    return (double) write.number() * Logbook.TAGS + tag;
  }

  private static Freshness.Writer writer(Random random) {
    return random.nextBoolean() ? Freshness.Writer.SELF : Freshness.Writer.OTHER;
  }
}
