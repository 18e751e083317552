package dev.rubric.benchmarks.soak;

import java.io.IOException;
import java.util.List;
import java.util.Locale;

/** The program behind {@code ./run soak}. It exits with 1 if a guarantee was broken. */
public final class Soak {
  private Soak() {}

  /** Takes the options that {@code --help} lists. */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    if (List.of(arguments).contains("--help")) {
      System.out.print(Options.USAGE);
      return;
    }
    Options options;
    try {
      options = Options.parse(arguments);
    } catch (IllegalArgumentException e) {
      System.err.print(e.getMessage() + "\n" + Options.USAGE);
      System.exit(2);
      return;
    }
    long operations = 0;
    long faults = 0;
    long violations = 0;
    for (Topology topology : options.topologies()) {
      System.out.printf("%n## %s, seed %d%n%n", topology.label(), options.seed());
      Result result = Run.on(topology, options);
      System.out.print(result.text());
      operations += result.operations();
      faults += result.faultCount();
      violations += result.violations().total();
    }
    System.out.printf(
        Locale.ROOT,
        "%nSeed %d: %,d operations, %,d faults, %,d violations.%n",
        options.seed(),
        operations,
        faults,
        violations);
    System.exit(violations == 0 ? 0 : 1);
  }
}
