package dev.rubric.consumers;

import java.nio.file.Path;
import java.util.Objects;

/** The programs and repositories that {@code ./run test} and the pom hand to these tests. */
final class Tools {
  static final String VERSION = System.getProperty("rubric.version");

  /** Holds Rubric as installed, and stands in for a user's local repository. */
  static final String REPOSITORY = System.getProperty("private.repository");

  /** The local repository of the build that runs the tests, which they only read. */
  static final String CACHE_URL = Path.of(System.getProperty("maven.cache")).toUri().toString();

  /** For JVMs that end too soon to repay the optimising compiler. */
  static final String SHORT_LIVED = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC";

  private Tools() {}

  static String maven() {
    return Path.of(System.getProperty("maven.home"), "bin", "mvn").toString();
  }

  static String gradle() {
    return variable("RUBRIC_GRADLE");
  }

  static Path jdk(int version) {
    return Path.of(variable("RUBRIC_JDK_" + version));
  }

  private static String variable(String name) {
    return Objects.requireNonNull(
        System.getenv(name), name + " is not set. Run these tests with ./run test, which sets it.");
  }
}
