package dev.rubric.examples.manual;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rubric.processor.RubricProcessor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;

/**
 * Turns a page's Java blocks into a package, in which each line keeps its number. A paragraph that
 * is no import, type or annotated method counts as statements, so no text escapes the compiler.
 */
final class Snippets {
  private static final Pattern PARAGRAPH = Pattern.compile("(?<=\n\n)(?=\\S)");
  private static final Pattern TYPE =
      Pattern.compile("(?m)^(?:[@\\w]\\S* )*(?:interface|record|enum|class) (\\w+)");
  private static final Pattern METHOD = Pattern.compile("(?m)^@");
  private static final Pattern SCRIPT_FILE = Pattern.compile("file = \"([\\w.]+)\"");
  private static final String IMPORTS =
      """
      import static org.junit.jupiter.api.Assertions.*;
      import dev.rubric.*; import dev.rubric.annotations.*; import dev.rubric.testing.*;
      import dev.rubric.examples.manual.Given; import dev.rubric.examples.manual.Given.*;
      import java.math.*; import java.time.*; import java.util.*; import java.util.concurrent.*;
      import java.util.function.*; import java.util.stream.*;
      import javax.crypto.*; import javax.crypto.spec.*;
      import tools.jackson.databind.ObjectMapper; import repositories.*;
      """
          .replace('\n', ' ');

  private final String name;
  private final Path folder;
  private final Map<Path, String> sources = new LinkedHashMap<>();
  private final StringBuilder imports = new StringBuilder(IMPORTS);
  private final StringBuilder statements = new StringBuilder();
  private int scopes;
  private String awaitedScript;

  private Snippets(Page page, Path work) throws IOException {
    name = page.file().getFileName().toString().replace(".md", "").replace('-', '_');
    folder = Files.createDirectory(work.resolve(name));
  }

  /** Returns the errors and warnings, each as in {@code dsl:12: text}. */
  static List<String> compile(List<Page> pages, Path work) throws IOException {
    List<Path> files = new ArrayList<>();
    for (Page page : pages) {
      files.addAll(new Snippets(page, work).write(page.blocks()));
    }
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
    List<String> options =
        List.of(
            "-Xlint:all,-processing,-path", "-d", work.toString(), "-Arubric.scriptPath=" + work);
    try (var manager = javac.getStandardFileManager(found, Locale.ROOT, UTF_8)) {
      var units = manager.getJavaFileObjectsFromPaths(files);
      var task = javac.getTask(null, manager, found, options, null, units);
      task.setProcessors(List.of(new RubricProcessor()));
      task.call();
    }
    return found.getDiagnostics().stream()
        .filter(each -> each.getKind() != Diagnostic.Kind.NOTE)
        .map(each -> place(each) + each.getMessage(Locale.ROOT))
        .toList();
  }

  private static String place(Diagnostic<? extends JavaFileObject> diagnostic) {
    if (diagnostic.getSource() == null) {
      return "";
    }
    Path page = Path.of(diagnostic.getSource().toUri()).getParent().getFileName();
    return page + ":" + diagnostic.getLineNumber() + ": ";
  }

  private List<Path> write(List<Page.Block> blocks) throws IOException {
    for (Page.Block block : blocks) {
      if (block.language().equals("java")) {
        add(block);
      } else if (block.language().equals("lua") && awaitedScript != null) {
        Files.writeString(folder.resolve(awaitedScript), block.code());
        awaitedScript = null;
      }
    }
    source(
        "Statements",
        "class Statements extends Given { void run() throws Exception {"
            + statements
            + "}};".repeat(scopes)
            + "}}");
    for (var source : sources.entrySet()) {
      Files.writeString(source.getKey(), "package " + name + "; " + imports + source.getValue());
    }
    return List.copyOf(sources.keySet());
  }

  private void add(Page.Block block) {
    SCRIPT_FILE.matcher(block.code()).results().forEach(file -> awaitedScript = file.group(1));
    // Inside a nested class, a block may both use and declare anew the variables of earlier ones.
    statements.append("new Object() { void run() throws Exception {");
    scopes++;
    int linesBefore = block.line();
    for (String paragraph : PARAGRAPH.split(block.code(), -1)) {
      String placed = "\n".repeat(linesBefore) + paragraph;
      Matcher type = TYPE.matcher(paragraph);
      if (paragraph.startsWith("import ")) {
        imports.append(paragraph.replace('\n', ' '));
      } else if (type.find()) {
        source(type.group(1), placed);
      } else if (METHOD.matcher(paragraph).find()) {
        String repository = "Line" + linesBefore;
        source(repository, "@RedisRepository interface " + repository + " {" + placed + "}");
      } else {
        statements.append(placed.substring(lineEnds(statements)));
      }
      linesBefore += lineEnds(paragraph);
    }
  }

  private void source(String type, String text) {
    if (sources.put(folder.resolve(type + ".java"), text) != null) {
      throw new AssertionError(name + " declares " + type + " twice");
    }
  }

  private static int lineEnds(CharSequence text) {
    return (int) text.chars().filter(c -> c == '\n').count();
  }
}
