package dev.rubric.benchmarks.soak;

import dev.rubric.Redis;
import dev.rubric.benchmarks.drills.Ending;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/** One topology's run: calls, faults and audits until the time is up, and then the check. */
final class Run {
  private static final long PATIENCE_MILLIS = 30_000;

  private final Options options;
  private final Stage stage;
  private final Auditor auditor;
  private final History history;
  private final Random random;
  private final Violations violations = new Violations();
  private final Deadlines deadlines = new Deadlines();
  private final Freshness freshness = new Freshness();
  private final Recorder recorder;
  private final Map<String, Long> faults = new ConcurrentSkipListMap<>();
  private final List<Failover> failovers = new ArrayList<>();
  private final Map<String, Long> figures = new LinkedHashMap<>();

  private Run(Options options, Stage stage, Auditor auditor, History history) {
    this.options = options;
    this.stage = stage;
    this.auditor = auditor;
    this.history = history;
    random = new Random(options.seed());
    recorder = new Recorder(deadlines, violations, options.resend());
  }

  static Result on(Topology topology, Options options) throws IOException, InterruptedException {
    History history = new History();
    try (Stage stage = topology.start();
        Auditor auditor = new Auditor(stage, history)) {
      return new Run(options, stage, auditor, history).run();
    }
  }

  private Result run() throws IOException, InterruptedException {
    try (Redis redis = connect("soak-setup")) {
      IntStream.range(0, Logbook.TAGS).forEach(new LogbookImpl(redis)::setName);
    }
    auditor.audit(null);
    long start = Clock.now();
    try (Stalls stalls = Stalls.measure()) {
      try (Redis victim = connect(Mischief.VICTIM);
          Redis other = connect("soak-other")) {
        suffer(steps(victim), steps(other));
        for (String counter :
            List.of("cache.hits", "commands.noscript", "replies.moved", "replies.ask")) {
          figures.put("Client's counter " + counter, victim.stats().get(counter));
        }
      }
      // Whatever was still on its way runs now, or never.
      Clock.pause(Recorder.TIMEOUT);
      auditor.audit(null);
      figures.put("Duration (ms)", Clock.now() - start);
      return check(stalls);
    }
  }

  /**
   * {@code others} are the steps of a second client, whose writes the first one's cache must see.
   */
  private void suffer(Steps steps, Steps others) throws IOException, InterruptedException {
    long start = Clock.now();
    BooleanSupplier tooFast =
        () -> recorder.operations() * 1_000 > options.rate() * (Clock.now() - start);
    deadlines.countFrom(Long.MAX_VALUE);
    Callers callers = new Callers(new Random(random.nextLong()), tooFast, violations);
    callers.addBlocking(4, steps::blocking);
    callers.addBlocking(2, random -> unlessResting(() -> steps.batch(random), () -> {}));
    callers.addBlocking(2, steps::optimistic);
    callers.addBlocking(2, steps::blockingCommand);
    callers.addAsync(2, (random, then) -> unlessResting(() -> steps.async(random, then), then));
    callers.add(1, others::raiseAsOther);
    // The first calls of each kind spend their time loading classes.
    Clock.await(
        "calls of every kind have been made",
        () -> Collections.min(recorder.calls().values()) >= 10);
    deadlines.countFrom(Clock.now());
    Mischief mischief = new Mischief(stage, callers, new Random(random.nextLong()), this::count);
    try {
      Deck<Stage.Fault> deck = new Deck<>(stage.faults(), random);
      while (Clock.now() - start < options.millisEach()
          || !deck.hasDealtAll()
          || !mischief.hasDoneAll()) {
        Clock.pause(random.nextInt(stage.longestCalm()));
        Stage.Fault fault = deck.next();
        Failover failover = fault.strike().run(random);
        count(fault.label());
        if (failover != null) {
          failovers.add(failover);
        }
        auditor.audit(failover);
      }
    } finally {
      mischief.stop();
      callers.stop(PATIENCE_MILLIS);
    }
    requireRecovery(steps);
  }

  /** Only while no futures are under way do blocking callers get connections of their own. */
  private static void unlessResting(Runnable step, Runnable instead) {
    if (Clock.now() / 1_000 % 6 == 0) {
      Clock.pause(10);
      instead.run();
    } else {
      step.run();
    }
  }

  private void requireRecovery(Steps steps) {
    long end = Clock.now() + PATIENCE_MILLIS;
    for (int tag = 0; tag < Logbook.TAGS; tag++) {
      while (steps.append(tag) != Ending.ACKNOWLEDGED) {
        if (Clock.now() > end) {
          violations.add(Rule.STUCK, "writes still fail long after the last fault");
          return;
        }
      }
    }
  }

  private Result check(Stalls stalls) {
    history.check(stalls, violations);
    figures.put("Writes checked against the journals", (long) history.size());
    figures.put(
        "Acknowledged writes that a server lost in a failover", history.acknowledgedAndLost());
    figures.put(
        "Cached reads that were stale because of a failover",
        freshness.check(history, failovers, violations));
    figures.put("Stalls of the JVM or the machine (ms)", stalls.total());
    figures.put("Calls that were late only because of stalls", deadlines.check(stalls, violations));
    return new Result(recorder.calls(), recorder.endings(), faults, figures, violations);
  }

  private Redis connect(String name) {
    return Redis.builder()
        .uri(stage.uri())
        .clientName(name)
        .timeout(Duration.ofMillis(Recorder.TIMEOUT))
        .lazy(true)
        .connect();
  }

  private Steps steps(Redis redis) {
    return new Steps(redis, recorder, history, freshness);
  }

  private void count(String fault) {
    faults.merge(fault, 1L, Long::sum);
  }
}
