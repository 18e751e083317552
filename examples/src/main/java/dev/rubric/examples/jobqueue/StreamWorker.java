package dev.rubric.examples.jobqueue;

import dev.rubric.ServerErrorException;
import dev.rubric.StreamEntry;
import dev.rubric.examples.jobqueue.JobStream.Claimed;
import dev.rubric.examples.jobqueue.JobStream.Job;
import java.time.Duration;
import java.util.Objects;
import java.util.function.Consumer;

/** A member of the consumer group. If its handler throws, that job is left to be taken over. */
final class StreamWorker {
  private static final String START = "0-0";

  private final JobStream jobs;
  private final String name;
  private final Consumer<Job> handler;

  private StreamWorker(JobStream jobs, String name, Consumer<Job> handler) {
    this.jobs = jobs;
    this.name = name;
    this.handler = handler;
  }

  /** Joins the group, which the first worker creates. The handler must bear seeing a job twice. */
  static StreamWorker join(JobStream jobs, String name, Consumer<Job> handler) {
    try {
      jobs.createGroup();
    } catch (ServerErrorException e) {
      if (!e.code().equals("BUSYGROUP")) {
        throw e;
      }
    }
    return new StreamWorker(jobs, name, handler);
  }

  /** Handles new jobs until none has come for {@code wait}. */
  void work(Duration wait) {
    for (var taken = jobs.take(name, wait); !taken.isEmpty(); taken = jobs.take(name, wait)) {
      taken.forEach(this::handle);
    }
  }

  /** Handles the jobs that any worker took at least {@code idle} ago and has not finished. */
  void takeOver(Duration idle) {
    String from = START;
    do {
      Claimed claimed = jobs.claim(name, idle, from);
      claimed.jobs().forEach(this::handle);
      from = claimed.next();
    } while (!from.equals(START));
  }

  private void handle(StreamEntry<Job> entry) {
    // Only a read of a worker's own history can meet a deleted entry, which has no body.
    handler.accept(Objects.requireNonNull(entry.body()));
    jobs.finish(entry.id());
  }
}
