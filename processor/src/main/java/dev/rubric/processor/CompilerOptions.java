package dev.rubric.processor;

import dev.rubric.processor.catalog.Catalog;
import dev.rubric.processor.catalog.CatalogException;
import dev.rubric.processor.catalog.Target;
import dev.rubric.processor.grammar.CommandChecker;
import dev.rubric.processor.report.Refusal;
import dev.rubric.processor.report.Tag;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Function;

/** Reads the {@code -A} options that say which commands exist. */
final class CompilerOptions {
  static final String SERVER = "rubric.server";
  static final String CATALOG = "rubric.catalog";

  private CompilerOptions() {}

  /**
   * Returns the checker that the options ask for.
   *
   * @throws Refusal if an option has a bad value
   */
  static CommandChecker checker(Map<String, String> options) {
    return new CommandChecker(
        read(options, CATALOG, file -> Catalog.bundled().with(Path.of(file)), Catalog.bundled()),
        read(options, SERVER, Target::parse, Target.ANY));
  }

  private static <T> T read(
      Map<String, String> options, String name, Function<String, T> parser, T otherwise) {
    if (!options.containsKey(name)) {
      return otherwise;
    }
    String value = options.get(name);
    if (value == null || value.isBlank()) {
      String example = name.equals(SERVER) ? "redis:7.0" : "redis.catalog";
      throw new Refusal(
          Tag.INVALID_COMPILER_OPTION,
          "-A%s has no value. Write -A%1$s=%s, or leave it out.".formatted(name, example));
    }
    try {
      return parser.apply(value.strip());
    } catch (CatalogException | InvalidPathException e) {
      throw new Refusal(Tag.INVALID_COMPILER_OPTION, "-A" + name + ": " + e.getMessage());
    }
  }
}
