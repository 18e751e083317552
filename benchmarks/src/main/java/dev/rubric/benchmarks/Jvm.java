package dev.rubric.benchmarks;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** An installed Java, and its feature version, such as 17. */
record Jvm(Path home, int version) {
  private static final Pattern VERSION = Pattern.compile("JAVA_VERSION=\"(\\d+)");

  static Jvm current() {
    return new Jvm(Path.of(System.getProperty("java.home")), Runtime.version().feature());
  }

  static Optional<Jvm> at(Path home) {
    try {
      Matcher version = VERSION.matcher(Files.readString(home.resolve("release")));
      return version.find()
          ? Optional.of(new Jvm(home.toAbsolutePath(), Integer.parseInt(version.group(1))))
          : Optional.empty();
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  /** Returns the first of those given that is new enough, else one installed beside this JVM. */
  static Optional<Jvm> atLeast(int version, List<Jvm> given) {
    try (Stream<Path> beside = Files.list(current().home.resolve(".."))) {
      return Stream.concat(given.stream(), beside.sorted().flatMap(home -> at(home).stream()))
          .filter(jvm -> jvm.version >= version)
          .findFirst();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  String program() {
    return home.resolve("bin").resolve("java").toString();
  }
}
