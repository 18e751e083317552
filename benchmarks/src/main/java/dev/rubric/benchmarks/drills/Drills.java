package dev.rubric.benchmarks.drills;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Runs the named drills, or all, each in a JVM of its own. Fails if a guarantee was broken. */
public final class Drills {
  private static final Duration LIMIT = Duration.ofMinutes(3);

  private Drills() {}

  /** Takes the drills' names. */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    List<Drill> chosen = new ArrayList<>();
    for (String name : arguments) {
      if (!name.equals("--no-build")) {
        chosen.add(named(name));
      }
    }
    boolean passed = true;
    for (Drill drill : chosen.isEmpty() ? List.of(Drill.values()) : chosen) {
      passed &= fork(drill);
    }
    System.exit(passed ? 0 : 1);
  }

  private static Drill named(String name) {
    List<String> names = Stream.of(Drill.values()).map(Drill::label).toList();
    if (!names.contains(name)) {
      System.err.println("No drill is called " + name + ". Choose from " + names + ".");
      System.exit(2);
    }
    return Stream.of(Drill.values())
        .filter(drill -> drill.label().equals(name))
        .findAny()
        .orElseThrow();
  }

  private static boolean fork(Drill drill) throws IOException, InterruptedException {
    System.out.println("\n## " + drill.label());
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx" + drill.heap(),
                "-XX:+ExitOnOutOfMemoryError",
                "-cp",
                System.getProperty("java.class.path"),
                Drill.class.getName(),
                drill.name())
            .inheritIO()
            .start();
    Runtime.getRuntime().addShutdownHook(new Thread(process::destroyForcibly));
    if (!process.waitFor(LIMIT.toSeconds(), TimeUnit.SECONDS)) {
      process.destroyForcibly().waitFor();
      System.out.println("BROKEN: the drill did not end in " + LIMIT.toSeconds() + " s");
    }
    return process.exitValue() == 0;
  }
}
