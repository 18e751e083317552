package dev.rubric.benchmarks;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.rubric.benchmarks.clients.Contender;
import dev.rubric.benchmarks.load.Sample;
import dev.rubric.benchmarks.load.Workload;
import dev.rubric.benchmarks.rows.Row;
import dev.rubric.benchmarks.servers.ServerLimit;
import dev.rubric.benchmarks.servers.Site;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.Supplier;

/**
 * One row's servers and JVMs. A client keeps its JVM from round to round, so it warms up once.
 * Clients that write get a server each, so that none is checked on another's data.
 */
final class Trial implements AutoCloseable {
  static final Duration LEAD_IN = Duration.ofMillis(200);
  private static final String CLASS_PATH = System.getProperty("java.class.path");
  private static final double LIMIT_SECONDS = 0.4;

  private final Row row;
  private final Workload workload;
  private final Jvm jvm;
  private final Options options;
  private final List<Site> opened = new ArrayList<>();
  private final Map<Contender, Site> sites = new EnumMap<>(Contender.class);
  private final Map<Contender, Fork> workers = new EnumMap<>(Contender.class);

  Trial(Row row, Jvm jvm, Options options) {
    this.row = row;
    this.jvm = jvm;
    this.options = options;
    workload = row.workload().get();
  }

  /** Starts the JVMs together, and warms them up one after another. */
  void prepare(List<Contender> contenders, PrintStream progress) throws IOException {
    Supplier<Workload> primer = row.primer();
    for (Contender contender : contenders) {
      sites.put(contender, sites.isEmpty() || !workload.onlyReads() ? open(workload) : anySite());
      if (row.kind() != Row.Kind.STARTUP) {
        List<String> command = command(Worker.class, contender, CLASS_PATH);
        if (primer != null) {
          command.add(Integer.toString(open(primer.get()).port()));
        }
        workers.put(contender, fork(contender, command));
      }
    }
    for (Fork worker : workers.values()) {
      worker.await(Worker.READY, Duration.ZERO);
    }
    for (var worker : workers.entrySet()) {
      long began = System.nanoTime();
      worker.getValue().send(options.warmUp().toString());
      String state = worker.getValue().await(Worker.READY, options.warmUp());
      progress.printf(
          "  warm-up  %-10s %8.1f s, %s%n",
          worker.getKey().label(), (double) (System.nanoTime() - began) / 1e9, state);
    }
  }

  Sample run(Contender contender) throws IOException {
    if (row.kind() == Row.Kind.STARTUP) {
      return timeLaunches(contender);
    }
    Fork worker = requireNonNull(workers.get(contender));
    worker.send(LEAD_IN + " " + options.duration());
    Sample sample = Sample.parse(worker.await(Sample.MARK, options.duration()));
    if (!workload.leftRightData(requireNonNull(sites.get(contender)).data())) {
      throw new IllegalStateException(contender.label() + " left wrong data on the server.");
    }
    return sample;
  }

  /** Launches JVMs for as long as a round lasts. Other jars would slow the search for classes. */
  private Sample timeLaunches(Contender contender) throws IOException {
    String ownJars =
        Arrays.stream(CLASS_PATH.split(File.pathSeparator))
            .filter(path -> !path.endsWith(".jar") || contender.needsJar(new File(path).getName()))
            .collect(joining(File.pathSeparator));
    List<String> command = command(FirstReply.class, contender, ownJars);
    List<Sample> samples = new ArrayList<>();
    long end = System.nanoTime() + options.duration().toNanos();
    do {
      long launched = System.nanoTime();
      try (Fork fork = fork(contender, command)) {
        String line = fork.await(FirstReply.MARK, Duration.ZERO);
        double nanos = (double) (System.nanoTime() - launched);
        if (!workload.isRight(0, line.substring(FirstReply.MARK.length()))) {
          throw new IllegalStateException(
              "The first reply of " + contender.label() + " was wrong.");
        }
        samples.add(new Sample(1e9 / nanos, nanos, Double.NaN, Double.NaN, Double.NaN));
      }
    } while (System.nanoTime() - end < 0);
    return Sample.median(samples);
  }

  /** Returns the server's own limit, if its benchmark program can do the row's job. */
  OptionalDouble serverLimit(double expectedRate) throws IOException, InterruptedException {
    Site site = anySite();
    List<String> job = workload.forRedisBenchmark(site.data());
    if (job.isEmpty()
        || row.load().busyThreads() > 0
        || row.kind() == Row.Kind.CLUSTER
        || row.kind() == Row.Kind.STARTUP) {
      return OptionalDouble.empty();
    }
    long requests = Math.round(expectedRate * LIMIT_SECONDS);
    return OptionalDouble.of(ServerLimit.measure(site, job, row.load().inFlight(), requests));
  }

  private Site open(Workload work) throws IOException {
    Site site = new Site(row.kind());
    opened.add(site);
    work.seed(site.data());
    return site;
  }

  private Site anySite() {
    return sites.values().iterator().next();
  }

  private Fork fork(Contender contender, List<String> command) throws IOException {
    return new Fork(contender.label() + " on " + row.name(), command);
  }

  private List<String> command(Class<?> main, Contender contender, String classPath)
      throws IOException {
    Site site = requireNonNull(sites.get(contender));
    List<String> command = new ArrayList<>(List.of(jvm.program()));
    command.addAll(contender.jvmArguments());
    command.addAll(site.jvmArguments());
    command.addAll(options.jvmArguments());
    Collections.addAll(command, "-cp", classPath, main.getName(), contender.name());
    Collections.addAll(command, site.host(), Integer.toString(site.port()), row.name());
    return command;
  }

  @Override
  public void close() throws IOException {
    try {
      for (Fork worker : workers.values()) {
        worker.close();
      }
    } finally {
      opened.forEach(Site::close);
    }
  }
}
