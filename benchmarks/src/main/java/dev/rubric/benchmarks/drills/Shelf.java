package dev.rubric.benchmarks.drills;

import dev.rubric.annotations.Cached;
import dev.rubric.annotations.RedisCommand;
import dev.rubric.annotations.RedisRepository;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Reads that go through the near cache. */
@RedisRepository
interface Shelf {
  /** A hash of ten fields. */
  record Item(
      String a,
      String b,
      String c,
      String d,
      String e,
      String f,
      String g,
      String h,
      long i,
      long j) {}

  @Cached(ttl = "10m")
  @RedisCommand("GET item:<id>")
  CompletableFuture<Optional<String>> text(long id);

  @Cached(ttl = "10m")
  @RedisCommand("HGETALL item:<id>")
  CompletableFuture<Optional<Item>> item(long id);
}
