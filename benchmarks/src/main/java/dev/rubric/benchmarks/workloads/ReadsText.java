package dev.rubric.benchmarks.workloads;

import dev.rubric.benchmarks.load.Workload;
import java.util.List;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.UnifiedJedis;

/** Reads of one string at a time. */
abstract class ReadsText implements Workload {
  final Values<String> values;

  ReadsText(int size) {
    this(Values.ofSize(size));
  }

  ReadsText(Values<String> values) {
    this.values = values;
  }

  @Override
  public void seed(UnifiedJedis server) {
    Values.storeTexts(values, server);
  }

  @Override
  public boolean isRight(long number, @Nullable Object result) {
    return values.get(number).equals(result);
  }

  @Override
  public boolean onlyReads() {
    return true;
  }

  @Override
  public List<String> forRedisBenchmark(UnifiedJedis server) {
    return List.of("GET", values.key(0));
  }

  @Override
  public Pace pace() {
    return values.pace();
  }
}
