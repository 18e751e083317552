package dev.rubric.examples.jobqueue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rubric.examples.Concurrently;
import dev.rubric.examples.OnServer;
import dev.rubric.examples.jobqueue.JobStream.Job;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class JobQueueTest extends OnServer {
  private static final Duration WAIT = Duration.ofMillis(20);
  private static final List<String> IMAGES =
      IntStream.range(0, 100).mapToObj(n -> n + ".png").toList();

  private final JobStream stream = new JobStreamImpl(redis, "test");
  private final Collection<String> done = new ConcurrentLinkedQueue<>();

  @Test
  void listWorkersDoEachJobOnce() {
    JobList list = new JobListImpl(redis, "test");
    list.submit(IMAGES);
    assertThat(list.take(WAIT).orElseThrow().getValue()).isEqualTo("0.png");
    Concurrently.run(
        4,
        n -> {
          list.work(WAIT, done::add);
          return n;
        });
    assertThat(done).containsExactlyInAnyOrderElementsOf(IMAGES.subList(1, 100));
  }

  @Test
  void aGroupDoesEachJobOnceAlsoThoseFromBeforeItExisted() {
    IMAGES.forEach(image -> stream.submit(new Job(image, 1)));
    Concurrently.run(
        4,
        n -> {
          worker("w" + n).work(WAIT);
          return n;
        });
    assertThat(done).containsExactlyInAnyOrderElementsOf(IMAGES);
    assertThat(server.call("XLEN", "test:jobs:stream")).isEqualTo(0L);
  }

  @Test
  void failedJobsAreTakenOverOnceTheyAreIdle() {
    StreamWorker failing =
        StreamWorker.join(
            stream,
            "a",
            job -> {
              throw new IllegalStateException("disk full");
            });
    for (String image : List.of("x", "y")) {
      stream.submit(new Job(image, 1));
      assertThatThrownBy(() -> failing.work(WAIT)).hasMessage("disk full");
    }
    StreamWorker other = worker("b");
    other.work(WAIT);
    other.takeOver(Duration.ofHours(1));
    assertThat(done).isEmpty();

    other.takeOver(Duration.ofMillis(1));
    assertThat(done).containsExactly("x", "y");
    assertThat(server.call("XPENDING", "test:jobs:stream", "workers", "-", "+", "9"))
        .isEqualTo(List.of());
  }

  private StreamWorker worker(String name) {
    return StreamWorker.join(stream, name, job -> done.add(job.image()));
  }
}
