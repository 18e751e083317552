package dev.rubric.processor;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/** Compiles small sources with the processor. */
public final class Sources {
  /** All on the first line, so that a source's own lines keep their numbers. */
  private static final String HEADING =
      "package app; import dev.rubric.*; import dev.rubric.annotations.*; import java.time.*;"
          + " import java.util.*; import java.util.concurrent.*; ";

  private Sources() {}

  /** Returns a file of the package {@code app}, with the usual imports. */
  public static JavaFileObject file(String name, String text) {
    return JavaFileObjects.forSourceString("app." + name, HEADING + text);
  }

  /** Returns the repository {@code app.Repo}, whose members start on line 1. */
  public static JavaFileObject repository(String members) {
    return file("Repo", "@RedisRepository interface Repo { " + members + "}");
  }

  public static Compiler javac() {
    return Compiler.javac().withProcessors(new RubricProcessor()).withOptions("-Xlint:all");
  }

  public static Compilation compile(JavaFileObject... files) {
    return javac().compile(files);
  }

  /** Returns the errors and warnings, each as in {@code 3: error: [Tag] text}. */
  public static List<String> diagnostics(Compilation compilation) {
    return compilation.diagnostics().stream()
        .filter(each -> each.getKind() != Diagnostic.Kind.NOTE)
        .map(
            each ->
                each.getLineNumber()
                    + (each.getKind() == Diagnostic.Kind.ERROR ? ": error: " : ": warning: ")
                    + each.getMessage(Locale.ROOT))
        .toList();
  }

  /** Returns the text of a generated class, and fails if the compiler had anything to say. */
  public static String generated(Compilation compilation, String className) {
    if (!diagnostics(compilation).isEmpty()) {
      throw new AssertionError(String.join("\n", diagnostics(compilation)));
    }
    try {
      return compilation
          .generatedSourceFile(className)
          .orElseThrow()
          .getCharContent(true)
          .toString();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
