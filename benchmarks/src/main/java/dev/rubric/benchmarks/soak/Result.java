package dev.rubric.benchmarks.soak;

import dev.rubric.benchmarks.drills.Ending;
import dev.rubric.benchmarks.drills.Report;
import java.util.Locale;
import java.util.Map;

/** What one topology's run did and found. {@code figures} are shown, and break no rule. */
record Result(
    Map<Kind, Long> calls,
    Map<Ending, Long> endings,
    Map<String, Long> faults,
    Map<String, Long> figures,
    Violations violations) {

  long operations() {
    return sum(calls);
  }

  long faultCount() {
    return sum(faults);
  }

  String text() {
    Report report = new Report();
    report.count("Operations", operations());
    calls.forEach((kind, count) -> report.count("  " + words(kind), count));
    endings.forEach((ending, count) -> report.count("Outcome: " + words(ending), count));
    report.count("Faults", faultCount());
    faults.forEach((fault, count) -> report.count("  " + fault, count));
    figures.forEach(report::count);
    for (Rule rule : Rule.values()) {
      report.violations(rule.breach, violations.counts().getOrDefault(rule, 0L));
    }
    StringBuilder text = new StringBuilder(report.text());
    violations.examples().forEach(example -> text.append(example).append('\n'));
    return text.toString();
  }

  private static String words(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }

  private static long sum(Map<?, Long> counts) {
    return counts.values().stream().mapToLong(Long::longValue).sum();
  }
}
