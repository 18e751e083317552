package dev.rubric.benchmarks.load;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** The figures of one run. CPU time and bytes are per call. */
public record Sample(
    double callsPerSecond, double p50Nanos, double p99Nanos, double cpuNanos, double bytes) {
  /** Marks a sample's line among whatever else a JVM prints. */
  public static final String MARK = "sample ";

  /** Returns a sample of which only the rate is known. */
  public static Sample ofRate(double callsPerSecond) {
    return new Sample(callsPerSecond, Double.NaN, Double.NaN, Double.NaN, Double.NaN);
  }

  public static Sample parse(String line) {
    double[] n =
        Arrays.stream(line.substring(MARK.length()).split(" "))
            .mapToDouble(Double::parseDouble)
            .toArray();
    return new Sample(n[0], n[1], n[2], n[3], n[4]);
  }

  public String toLine() {
    return MARK + "%s %s %s %s %s".formatted(callsPerSecond, p50Nanos, p99Nanos, cpuNanos, bytes);
  }

  /** Takes the median of each figure by itself. */
  public static Sample median(List<Sample> samples) {
    return new Sample(
        median(samples, Sample::callsPerSecond),
        median(samples, Sample::p50Nanos),
        median(samples, Sample::p99Nanos),
        median(samples, Sample::cpuNanos),
        median(samples, Sample::bytes));
  }

  private static double median(List<Sample> samples, ToDoubleFunction<Sample> figure) {
    double[] sorted = samples.stream().mapToDouble(figure).sorted().toArray();
    return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
  }
}
