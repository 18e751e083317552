package dev.rubric.benchmarks.rows;

import static dev.rubric.benchmarks.load.Style.CALLBACKS;
import static dev.rubric.benchmarks.load.Style.FUTURES;
import static dev.rubric.benchmarks.load.Style.THREADS;
import static dev.rubric.benchmarks.load.Style.VIRTUAL_THREADS;
import static dev.rubric.benchmarks.rows.Row.row;

import dev.rubric.benchmarks.load.Load;
import dev.rubric.benchmarks.load.Workload;
import dev.rubric.benchmarks.rows.Row.Kind;
import dev.rubric.benchmarks.workloads.AddEntry;
import dev.rubric.benchmarks.workloads.Atomic;
import dev.rubric.benchmarks.workloads.BytesValue;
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
import dev.rubric.benchmarks.workloads.TextValue;
import dev.rubric.benchmarks.workloads.WorkQueue;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Every row, in the order of the table. */
public final class Rows {
  private static final int KIB = 1 << 10;
  private static final int MIB = 1 << 20;
  private static final Supplier<Workload> GET = GetValue::small;
  private static final Supplier<Workload> ASYNC = GetAsync::new;
  private static final Load ONE = callers(1);
  private static final Load MANY = callers(64);
  private static final Load WINDOW = new Load(FUTURES, 256, 0);
  private static final Load CHAINS = new Load(CALLBACKS, 256, 0);

  private static final Row GET_1 = row("get-1", "GET, 1 caller", GET, ONE).withGoal(1, 1.2);
  private static final Row GET_64 = row("get-64", "GET, 64 callers", GET, MANY).withGoal(4, 6);
  private static final Row ASYNC_256 =
      row("async-256", "async GET, 256 futures in flight", ASYNC, WINDOW).withGoal(5, 9);

  private static final List<Row> TARGETS =
      List.of(
          GET_1,
          row("get-4", "GET, 4 callers", GET, callers(4)).withGoal(1, 1.5),
          row("get-8", "GET, 8 callers", GET, callers(8)).withGoal(1.5, 2),
          GET_64,
          row("record-64", "HGETALL to a 10-field record, 64 callers", GetRecord::new, MANY)
              .withGoal(4, 6),
          row("script-64", "script, 64 callers", RunScript::new, MANY).withGoal(4, 6),
          ASYNC_256,
          row("virtual-1000", "GET, 1,000 virtual threads", GET, new Load(VIRTUAL_THREADS, 1000, 0))
              .needsJava(21)
              .withGoal(6, 10),
          row("busy-8", "GET, 8 callers beside 2 CPU-bound threads", GET, new Load(THREADS, 8, 2))
              .withGoal(1, 1.5),
          row(
                  "busy-64",
                  "GET, 64 callers beside 2 CPU-bound threads",
                  GET,
                  new Load(THREADS, 64, 2))
              .withGoal(1.5, 2),
          row("hit-string", "cache hit of a string, 1 caller", CacheHit::string, ONE)
              .withGoal(20, 50),
          row("hit-record", "cache hit of a 10-field record, 1 caller", CacheHit::record, ONE)
              .withGoal(20, 50),
          row("startup", "JVM start to first reply", GET, ONE).as(Kind.STARTUP).withGoal(2, 3),
          GET_1.againOnJava(25),
          GET_64.againOnJava(25),
          ASYNC_256.againOnJava(25));

  private static final List<Row> BASICS =
      List.of(
          row("get-16b", "GET of 16 B, 64 callers", () -> new GetValue(16), MANY),
          row("get-1k", "GET of 1 KiB, 64 callers", () -> new GetValue(KIB), MANY).withEveryPeer(),
          row("get-16k", "GET of 16 KiB, 64 callers", () -> new GetValue(16 * KIB), MANY)
              .withEveryPeer(),
          row("large-get", "GET of 1 MiB, 1 caller", () -> new GetValue(MIB), ONE)
              .primedWith(() -> new GetValue(64))
              .withEveryPeer(),
          row("set-16b", "SET of 16 B, 64 callers", () -> new SetValue(16), MANY),
          row("set-64", "SET, 64 callers", () -> new SetValue(64), MANY).withEveryPeer(),
          row("set-1k", "SET of 1 KiB, 64 callers", () -> new SetValue(KIB), MANY),
          row("set-16k", "SET of 16 KiB, 64 callers", () -> new SetValue(16 * KIB), MANY)
              .withEveryPeer(),
          row("large-set", "SET of 1 MiB, 1 caller", () -> new SetValue(MIB), ONE)
              .primedWith(() -> new SetValue(64))
              .withEveryPeer(),
          row(
              "text-64",
              "SET and GET of non-ASCII text, 64 callers",
              () -> new TextValue(64),
              MANY),
          row(
                  "large-text",
                  "SET and GET of 1 MiB of non-ASCII, 1 caller",
                  () -> new TextValue(MIB),
                  ONE)
              .primedWith(() -> new TextValue(64)),
          row(
                  "large-bytes",
                  "SET and GET of a 1 MiB byte[], 1 caller",
                  () -> new BytesValue(MIB),
                  ONE)
              .primedWith(() -> new BytesValue(64)),
          row(
              "mixed-8",
              "GET, 1 in 128 of 1 MiB, 8 callers",
              () -> GetValue.mixed(MIB),
              callers(8)),
          row("list-10", "10 elements, 1 caller", () -> new GetList(10), ONE),
          row("list-1000", "1,000 elements, 1 caller", () -> new GetList(1000), ONE)
              .withEveryPeer(),
          row("large-list", "100,000 elements, 1 caller", () -> new GetList(100_000), ONE)
              .primedWith(() -> new GetList(10))
              .withEveryPeer(),
          row("pipeline-10", "pipeline of 10, SET and GET, 1 caller", () -> new Pipelined(10), ONE)
              .withEveryPeer(),
          row("large-pipeline", "pipeline of 10,000, 1 caller", () -> new Pipelined(10_000), ONE)
              .primedWith(() -> new Pipelined(10))
              .withEveryPeer(),
          row(
                  "pubsub",
                  "64 B messages delivered, in bursts of 1,000",
                  () -> new PubSub(64, 1000),
                  ONE)
              .withEveryPeer(),
          row(
                  "large-pubsub",
                  "1 MiB messages delivered, in bursts of 4",
                  () -> new PubSub(MIB, 4),
                  ONE)
              .primedWith(() -> new PubSub(64, 4)));

  private static final List<Row> LINKS =
      List.of(
          row("tls-1", "GET over TLS, 1 caller", GET, ONE).as(Kind.TLS),
          row("tls-64", "GET over TLS, 64 callers", GET, MANY).as(Kind.TLS),
          row("delay-1", "GET with 1 ms of delay, 1 caller", GET, ONE).as(Kind.DELAYED),
          row("delay-64", "GET with 1 ms of delay, 64 callers", GET, MANY).as(Kind.DELAYED),
          row("delay-async", "GET with 1 ms of delay, 256 in flight", ASYNC, WINDOW)
              .as(Kind.DELAYED),
          row("cluster-64", "GET, 64 callers, 3 primaries", GET, MANY).as(Kind.CLUSTER));

  private static final List<Row> FEATURES =
      List.of(
          row("callback-256", "async GET, 256 callback chains", ASYNC, CHAINS),
          row("mono-256", "GET as a Mono, 256 in flight", GetMono::new, CHAINS),
          row("multi-1", "MULTI/EXEC batch of 3, 1 caller", Atomic::batch, ONE),
          row("multi-64", "MULTI/EXEC batch of 3, 64 callers", Atomic::batch, MANY),
          row("method-1", "method of 3 commands, 1 caller", Atomic::method, ONE),
          row("method-64", "method of 3 commands, 64 callers", Atomic::method, MANY),
          row("watch-4", "WATCH, GET and SET, 4 callers", () -> new Optimistic(4), callers(4)),
          row("dsl-1", "GET built at run time, 1 caller", GetByDsl::new, ONE),
          row("dsl-64", "GET built at run time, 64 callers", GetByDsl::new, MANY),
          row("json-64", "SET and GET of JSON, 64 callers", () -> new JsonValue(1), MANY),
          row(
                  "large-json",
                  "SET and GET of 1 MB of JSON, 1 caller",
                  () -> new JsonValue(5_500),
                  ONE)
              .primedWith(() -> new JsonValue(1)),
          row("aes-64", "SET and GET, encrypted, 64 callers", () -> new EncryptedValue(64), MANY),
          // The JDK's AES-GCM takes another path above 64 KiB.
          row(
                  "large-aes",
                  "SET and GET of 1 MiB, encrypted, 1 caller",
                  () -> new EncryptedValue(MIB),
                  ONE)
              .primedWith(() -> new EncryptedValue(80 * KIB)),
          row("save-64", "HSET of a 10-field record, 64 callers", SaveRecord::new, MANY),
          row("mget-100", "MGET of 100 keys, 1 caller", GetMany::new, ONE),
          row("queue-4", "LPUSH and BRPOP, 4 callers", WorkQueue::new, callers(4)),
          row("xadd-64", "XADD of a record, 64 callers", AddEntry::new, MANY),
          row("xrange-100", "XRANGE of 100 records, 1 caller", () -> new GetEntries(100), ONE),
          row(
                  "large-xrange",
                  "XRANGE of 100,000 records, 1 caller",
                  () -> new GetEntries(100_000),
                  ONE)
              .primedWith(() -> new GetEntries(10)),
          row("large-scan", "SCAN of 100,000 keys, COUNT 1000", () -> new ScanKeys(100_000), ONE)
              .primedWith(() -> new ScanKeys(10)),
          row("large-scored", "100,000 members with scores", () -> new GetScored(100_000), ONE)
              .primedWith(() -> new GetScored(10)),
          row("miss-1", "cache miss, 1 caller", () -> new CacheMiss(1, 250_000), ONE),
          row("miss-64", "cache miss, 64 callers", () -> new CacheMiss(64, 1_000_000), MANY));

  private static final List<Row> WIDE =
      Stream.of(BASICS, LINKS, FEATURES).flatMap(List::stream).toList();

  public static final List<Row> ALL = Stream.concat(TARGETS.stream(), WIDE.stream()).toList();

  private Rows() {}

  private static Load callers(int count) {
    return new Load(THREADS, count, 0);
  }

  /** Returns the group or the row of this name, or else all rows whose names contain the text. */
  public static List<Row> matching(String text) {
    return switch (text) {
      case "targets" -> TARGETS;
      case "wide" -> WIDE;
      case "basics" -> BASICS;
      case "links" -> LINKS;
      case "features" -> FEATURES;
      default -> {
        List<Row> exact = ALL.stream().filter(row -> row.name().equals(text)).toList();
        yield exact.isEmpty()
            ? ALL.stream().filter(row -> row.name().contains(text)).toList()
            : exact;
      }
    };
  }
}
