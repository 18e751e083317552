package dev.rubric.benchmarks.report;

import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import dev.rubric.benchmarks.clients.Contender;
import dev.rubric.benchmarks.load.Sample;
import dev.rubric.benchmarks.rows.Row;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The samples of one run of one row. A figure that they cannot give is NaN. */
public final class Comparison {
  private static final double REACH = 0.6;

  final Row row;
  final int java;
  final String conditions;
  private final Map<Contender, List<Sample>> samples = new EnumMap<>(Contender.class);
  private double serverLimit = Double.NaN;

  Comparison(Row row, int java, String conditions) {
    this.row = row;
    this.java = java;
    this.conditions = conditions;
  }

  void add(Contender contender, Sample sample) {
    samples.computeIfAbsent(contender, unused -> new ArrayList<>()).add(sample);
  }

  void setServerLimit(double callsPerSecond) {
    serverLimit = callsPerSecond;
  }

  Set<Contender> contenders() {
    return samples.keySet();
  }

  Sample median(Contender contender) {
    List<Sample> all = samples.get(contender);
    return all == null ? Sample.ofRate(Double.NaN) : Sample.median(all);
  }

  private double rate(Contender contender) {
    return median(contender).callsPerSecond();
  }

  public double bestRate() {
    return contenders().stream().mapToDouble(this::rate).max().orElse(Double.NaN);
  }

  Optional<Contender> fastestPeer() {
    return contenders().stream()
        .filter(contender -> contender != Contender.RUBRIC)
        .max(comparingDouble(this::rate));
  }

  /** Returns the client's rate over the fastest peer's. */
  double ratio(Contender contender) {
    return rate(contender) / fastestPeer().map(this::rate).orElse(Double.NaN);
  }

  /**
   * Returns whether this is a peer so far behind that more rounds would not make it the fastest.
   */
  public boolean isOutOfReach(Contender contender) {
    return contender != Contender.RUBRIC && ratio(contender) < REACH;
  }

  /** Returns whether Rubric is compared with itself, to show what a feature costs. */
  boolean isCost() {
    return samples.containsKey(Contender.UNCACHED);
  }

  boolean loses() {
    return !isCost() && isUnder(1);
  }

  /** Judges the ratio as it is printed. */
  private boolean isUnder(double ratio) {
    return ratio(Contender.RUBRIC) < ratio - 0.005;
  }

  String ratioText(Contender contender) {
    return isCost()
        ? "costs " + Figures.ratio(1 / ratio(contender))
        : Figures.ratio(ratio(contender));
  }

  String goalText() {
    Row.Goal goal = row.goal();
    return goal == null
        ? Figures.NONE
        : "%sx%s / %sx"
            .formatted(
                Figures.plain(goal.must()),
                isUnder(goal.must()) ? " (missed)" : "",
                Figures.plain(goal.aim()));
  }

  String shareOfServer(Contender contender) {
    return Figures.percent(rate(contender) / serverLimit);
  }

  private String method() {
    int rounds = samples.values().stream().mapToInt(List::size).max().orElse(0);
    return (rounds == 1 ? "one round of " : "the median of " + rounds + " rounds of ") + conditions;
  }

  /** Says how the rows were run, naming those that differ from most. */
  static String methods(List<Comparison> all) {
    Map<String, List<String>> rows =
        all.stream()
            .collect(
                groupingBy(
                    Comparison::method,
                    LinkedHashMap::new,
                    mapping(each -> "`" + each.row.name() + "`", toList())));
    String usual =
        rows.keySet().stream()
            .max(comparingDouble(method -> rows.getOrDefault(method, List.of()).size()))
            .orElse("");
    rows.remove(usual);
    return rows.entrySet().stream()
            .map(
                other -> "- " + String.join(", ", other.getValue()) + ": " + other.getKey() + ".\n")
            .collect(joining())
        + (all.isEmpty()
            ? ""
            : (rows.isEmpty() ? "Each row" : "- Each other row") + " is " + usual + ".\n");
  }
}
