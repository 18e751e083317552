package dev.rubric.benchmarks.workloads;

import dev.rubric.benchmarks.load.Workload;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads of one list of elements, the same each time. */
abstract class ReadsList<T> implements Workload {
  final List<T> elements;

  ReadsList(int length, IntFunction<T> element) {
    elements = IntStream.range(0, length).mapToObj(element).toList();
  }

  /** Compares the first reply in full. After that, doing so would be a large part of the time. */
  @Override
  public boolean isRight(long number, @Nullable Object result) {
    if (number == 0) {
      return elements.equals(result);
    }
    int probe = Math.floorMod(number * 7919L, elements.size());
    return result instanceof List<?> list
        && list.size() == elements.size()
        && elements.get(probe).equals(list.get(probe));
  }

  @Override
  public boolean onlyReads() {
    return true;
  }

  @Override
  public Pace pace() {
    return elements.size() > 1000 ? Pace.MILLISECONDS : Pace.MICROSECONDS;
  }
}
