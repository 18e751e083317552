package dev.rubric.benchmarks.drills;

import java.util.Locale;

/** The drills, and the entry point of the JVM that runs one. */
enum Drill {
  RESHARD("1g"),
  KILL("1g"),
  SWITCH("1g"),
  CACHE_MEMORY("256m"),
  OVERLOAD("128m");

  private final String heap;

  Drill(String heap) {
    this.heap = heap;
  }

  public static void main(String[] arguments) throws InterruptedException {
    Report report = new Report();
    switch (valueOf(arguments[0])) {
      case RESHARD -> Reshard.run(report);
      case KILL -> Kill.run(report);
      case SWITCH -> Switch.run(report);
      case CACHE_MEMORY -> CacheMemory.run(report);
      case OVERLOAD -> Overload.run(report);
    }
    System.out.print(report.text());
    System.exit(report.isClean() ? 0 : 1);
  }

  String heap() {
    return heap;
  }

  String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
