package dev.rubric.examples.jobqueue;

import dev.rubric.Redis;
import dev.rubric.examples.Concurrently;
import dev.rubric.examples.jobqueue.JobStream.Job;
import java.io.PrintStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Workers share jobs, and one of them dies. */
public final class JobQueueExample {
  private static final Duration WAIT = Duration.ofMillis(100);

  private JobQueueExample() {}

  public static void withList(Redis redis, String prefix, PrintStream out) {
    JobList jobs = new JobListImpl(redis, prefix);
    try {
      jobs.submit(List.of("a.png", "b.png", "c.png", "d.png", "e.png", "f.png"));
      List<List<String>> shares =
          Concurrently.run(
              3,
              worker -> {
                List<String> share = new ArrayList<>();
                jobs.work(WAIT, share::add);
                return share;
              });
      out.println(
          "3 workers on BRPOP did: " + shares.stream().flatMap(List::stream).sorted().toList());
    } finally {
      jobs.clear();
    }
  }

  public static void withStream(Redis redis, String prefix, PrintStream out) {
    JobStream jobs = new JobStreamImpl(redis, prefix);
    try {
      StreamWorker b = StreamWorker.join(jobs, "B", job -> out.println("worker B does " + job));
      for (String image : List.of("g.png", "h.png", "i.png")) {
        jobs.submit(new Job(image, 640));
      }
      out.println(
          "In a consumer group, worker A takes "
              + jobs.take("A", WAIT).get(0).body()
              + " and dies");
      b.work(WAIT);
      out.println("worker B looks for abandoned jobs");
      b.takeOver(WAIT.dividedBy(2));
    } finally {
      jobs.clear();
    }
  }
}
