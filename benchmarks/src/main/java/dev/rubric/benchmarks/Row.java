package dev.rubric.benchmarks;

import static dev.rubric.benchmarks.load.Style.CALLBACKS;
import static dev.rubric.benchmarks.load.Style.FUTURES;
import static dev.rubric.benchmarks.load.Style.THREADS;
import static dev.rubric.benchmarks.load.Style.VIRTUAL_THREADS;

import dev.rubric.benchmarks.clients.Target;
import dev.rubric.benchmarks.load.GetList;
import dev.rubric.benchmarks.load.GetRecord;
import dev.rubric.benchmarks.load.GetValue;
import dev.rubric.benchmarks.load.Load;
import dev.rubric.benchmarks.load.RunScript;
import dev.rubric.benchmarks.load.SetValue;
import dev.rubric.benchmarks.load.Workload;
import java.util.List;
import java.util.function.Supplier;

/** One comparison. To add one, list it in {@link #ALL}. */
record Row(String name, String description, Kind kind, Supplier<Workload> workload, Load load) {
  enum Kind {
    STANDALONE,
    CLUSTER,
    STARTUP
  }

  private static final int MEGABYTE = 1 << 20;
  private static final Supplier<Workload> GET = GetValue::small;

  static final List<Row> ALL =
      List.of(
          row("get-1", "GET, 1 caller", GET, callers(1)),
          row("get-4", "GET, 4 callers", GET, callers(4)),
          row("get-8", "GET, 8 callers", GET, callers(8)),
          row("get-64", "GET, 64 callers", GET, callers(64)),
          row("set-64", "SET, 64 callers", () -> new SetValue(64), callers(64)),
          row("record-64", "HGETALL to a 10-field record, 64 callers", GetRecord::new, callers(64)),
          row("script-64", "script, 64 callers", RunScript::new, callers(64)),
          row("async-256", "async GET, 256 futures in flight", GET, new Load(FUTURES, 256, 0)),
          row("callback-256", "async GET, 256 callback chains", GET, new Load(CALLBACKS, 256, 0)),
          row(
              "virtual-1000",
              "GET, 1,000 virtual threads",
              GET,
              new Load(VIRTUAL_THREADS, 1000, 0)),
          row("busy-8", "GET, 8 callers beside 2 CPU-bound threads", GET, new Load(THREADS, 8, 2)),
          row(
              "busy-64",
              "GET, 64 callers beside 2 CPU-bound threads",
              GET,
              new Load(THREADS, 64, 2)),
          row("large-get", "GET of 1 MiB, 1 caller", () -> new GetValue(MEGABYTE), callers(1)),
          row("large-set", "SET of 1 MiB, 1 caller", () -> new SetValue(MEGABYTE), callers(1)),
          row("large-list", "100,000 elements, 1 caller", () -> new GetList(100_000), callers(1)),
          new Row("cluster-64", "GET, 64 callers, 3 primaries", Kind.CLUSTER, GET, callers(64)),
          new Row("startup", "JVM start to first reply", Kind.STARTUP, GET, callers(1)));

  private static Row row(String name, String description, Supplier<Workload> workload, Load load) {
    return new Row(name, description, Kind.STANDALONE, workload, load);
  }

  private static Load callers(int count) {
    return new Load(THREADS, count, 0);
  }

  /** Returns the row of this name, or else all whose names contain the text. */
  static List<Row> matching(String text) {
    List<Row> exact = ALL.stream().filter(row -> row.name.equals(text)).toList();
    return exact.isEmpty() ? ALL.stream().filter(row -> row.name.contains(text)).toList() : exact;
  }

  Target target(String host, int port) {
    return new Target(host, port, kind == Kind.CLUSTER, load.inFlight());
  }
}
