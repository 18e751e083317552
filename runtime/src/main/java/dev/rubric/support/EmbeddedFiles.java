package dev.rubric.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rubric.internal.command.Script;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The Lua files that a generated class holds copies of. Build tools do not recompile when only a
 * resource changes, so the class's constructor asks whether its copies are still current.
 */
public final class EmbeddedFiles {
  private final Class<?> repository;
  private final Function<String, @Nullable InputStream> resources;
  private final List<Script.Source> files;
  private volatile boolean current;

  /**
   * Reads nothing yet.
   *
   * @param repository the interface, for the message
   * @param resources {@code getResourceAsStream} of the generated class, which has to make that
   *     call itself because a named module hides its resources from other callers
   * @param scripts whose sources are all files, each named by its path from the classpath's root
   */
  public EmbeddedFiles(
      Class<?> repository,
      Function<String, @Nullable InputStream> resources,
      LuaScript... scripts) {
    this.repository = repository;
    this.resources = resources;
    files = Arrays.stream(scripts).flatMap(s -> s.sources.stream()).distinct().toList();
  }

  /**
   * Compares each copy with its file, until all have once been found equal. A file that is not on
   * the classpath passes, as the class does not need it.
   *
   * @throws IllegalStateException if a file has changed since the class was generated
   */
  public void requireCurrent() {
    if (!current) {
      files.forEach(this::compare);
      current = true;
    }
  }

  private void compare(Script.Source copy) {
    try (InputStream file = resources.apply("/" + copy.name())) {
      if (file != null && !asEmbedded(file.readAllBytes()).equals(copy.text())) {
        throw new IllegalStateException(
            copy.name()
                + " on the classpath differs from the text that "
                + repository.getName()
                + " was compiled with. Recompile that interface, for example with a clean build. If"
                + " two jars hold a file of this name, rename one.");
      }
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read " + copy.name(), e);
    }
  }

  /** Must agree with the processor's LuaSource, which cannot depend on this module. */
  private static String asEmbedded(byte[] file) {
    return new String(file, UTF_8).replaceFirst("^\uFEFF", "").replaceAll("\r\n?", "\n");
  }
}
