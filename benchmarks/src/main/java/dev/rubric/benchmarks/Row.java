package dev.rubric.benchmarks;

import static dev.rubric.benchmarks.load.Style.CALLBACKS;
import static dev.rubric.benchmarks.load.Style.FUTURES;
import static dev.rubric.benchmarks.load.Style.THREADS;
import static dev.rubric.benchmarks.load.Style.VIRTUAL_THREADS;

import dev.rubric.benchmarks.clients.Target;
import dev.rubric.benchmarks.load.Load;
import dev.rubric.benchmarks.load.Workload;
import dev.rubric.benchmarks.workloads.AddEntry;
import dev.rubric.benchmarks.workloads.Atomic;
import dev.rubric.benchmarks.workloads.CacheHit;
import dev.rubric.benchmarks.workloads.CacheMiss;
import dev.rubric.benchmarks.workloads.EncryptedValue;
import dev.rubric.benchmarks.workloads.GetAsync;
import dev.rubric.benchmarks.workloads.GetByDsl;
import dev.rubric.benchmarks.workloads.GetEntries;
import dev.rubric.benchmarks.workloads.GetList;
import dev.rubric.benchmarks.workloads.GetMany;
import dev.rubric.benchmarks.workloads.GetMono;
import dev.rubric.benchmarks.workloads.GetRecord;
import dev.rubric.benchmarks.workloads.GetScored;
import dev.rubric.benchmarks.workloads.GetValue;
import dev.rubric.benchmarks.workloads.JsonValue;
import dev.rubric.benchmarks.workloads.Optimistic;
import dev.rubric.benchmarks.workloads.Pipelined;
import dev.rubric.benchmarks.workloads.PubSub;
import dev.rubric.benchmarks.workloads.RunScript;
import dev.rubric.benchmarks.workloads.SaveRecord;
import dev.rubric.benchmarks.workloads.ScanKeys;
import dev.rubric.benchmarks.workloads.SetValue;
import dev.rubric.benchmarks.workloads.WorkQueue;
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
          row(
              "async-256",
              "async GET, 256 futures in flight",
              GetAsync::new,
              new Load(FUTURES, 256, 0)),
          row(
              "callback-256",
              "async GET, 256 callback chains",
              GetAsync::new,
              new Load(CALLBACKS, 256, 0)),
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
          row(
              "pipeline-10",
              "pipeline of 10, SET and GET, 1 caller",
              () -> new Pipelined(10),
              callers(1)),
          row(
              "large-pipeline",
              "pipeline of 10,000, 1 caller",
              () -> new Pipelined(10_000),
              callers(1)),
          row("multi-1", "MULTI/EXEC batch of 3, 1 caller", Atomic::batch, callers(1)),
          row("multi-64", "MULTI/EXEC batch of 3, 64 callers", Atomic::batch, callers(64)),
          row("method-1", "method of 3 commands, 1 caller", Atomic::method, callers(1)),
          row("method-64", "method of 3 commands, 64 callers", Atomic::method, callers(64)),
          row("watch-4", "WATCH, GET and SET, 4 callers", () -> new Optimistic(4), callers(4)),
          row("dsl-1", "GET built at run time, 1 caller", GetByDsl::new, callers(1)),
          row("dsl-64", "GET built at run time, 64 callers", GetByDsl::new, callers(64)),
          row(
              "mono-256",
              "GET as a Mono, 256 in flight",
              GetMono::new,
              new Load(CALLBACKS, 256, 0)),
          row("json-64", "SET and GET of JSON, 64 callers", () -> new JsonValue(1), callers(64)),
          row("large-json", "the same of 1 MB, 1 caller", () -> new JsonValue(5_500), callers(1)),
          row(
              "aes-64",
              "SET and GET, encrypted, 64 callers",
              () -> new EncryptedValue(64),
              callers(64)),
          row(
              "large-aes",
              "the same of 1 MiB, 1 caller",
              () -> new EncryptedValue(MEGABYTE),
              callers(1)),
          row("save-64", "HSET of a 10-field record, 64 callers", SaveRecord::new, callers(64)),
          row("mget-100", "MGET of 100 keys, 1 caller", GetMany::new, callers(1)),
          row("queue-4", "LPUSH and BRPOP, 4 callers", WorkQueue::new, callers(4)),
          row(
              "pubsub",
              "64 B messages delivered, in bursts of 1,000",
              () -> new PubSub(64, 1000),
              callers(1)),
          row(
              "large-pubsub",
              "1 MiB messages delivered, in bursts of 4",
              () -> new PubSub(MEGABYTE, 4),
              callers(1)),
          row("xadd-64", "XADD of a record, 64 callers", AddEntry::new, callers(64)),
          row(
              "xrange-100",
              "XRANGE of 100 records, 1 caller",
              () -> new GetEntries(100),
              callers(1)),
          row(
              "large-xrange",
              "XRANGE of 100,000 records, 1 caller",
              () -> new GetEntries(100_000),
              callers(1)),
          row(
              "large-scan",
              "SCAN of 100,000 keys, COUNT 1000",
              () -> new ScanKeys(100_000),
              callers(1)),
          row(
              "large-scored",
              "100,000 members with scores",
              () -> new GetScored(100_000),
              callers(1)),
          row("hit-string", "cache hit of a string, 1 caller", CacheHit::string, callers(1)),
          row(
              "hit-record",
              "cache hit of a 10-field record, 1 caller",
              CacheHit::record,
              callers(1)),
          row("miss-1", "cache miss, 1 caller", () -> new CacheMiss(1, 250_000), callers(1)),
          row("miss-64", "cache miss, 64 callers", () -> new CacheMiss(64, 1_000_000), callers(64)),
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
