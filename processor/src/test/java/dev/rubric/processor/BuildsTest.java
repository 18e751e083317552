package dev.rubric.processor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.eclipse.jdt.internal.compiler.tool.EclipseCompiler;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Builds on disk: compiled parents, modules, encodings and Eclipse's compiler. */
class BuildsTest {
  private static final String CLASSPATH = System.getProperty("java.class.path");
  private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();

  @TempDir Path root;

  @Test
  void aCompiledParentNeedsItsParameterNames() throws IOException {
    Path parents =
        write(
            "Parents",
            """
            interface Lost { @RedisCommand("GET <key>") String get(String key); }
            interface Named { @RedisCommand("GET <key>") String get(@Param("key") String k); }
            """);
    Path repositories =
        write(
            "Repos",
            """
            @RedisRepository interface Good extends Named {}
            @RedisRepository interface Bad extends Lost { @Bound String key(); }
            """);
    List<String> withParents = List.of("-cp", CLASSPATH + File.pathSeparator + root);

    assertThat(build(JAVAC, List.of(), parents)).isEmpty();
    assertThat(build(JAVAC, withParents, repositories))
        .singleElement()
        .asString()
        .startsWith("2: [LostParameterNames] In Lost.get:");

    Files.delete(root.resolve("app/GoodImpl.java"));
    assertThat(build(JAVAC, List.of("-parameters"), parents)).isEmpty();
    assertThat(build(JAVAC, withParents, repositories)).isEmpty();
  }

  @Test
  void aScriptMayBeLongerThanAnyConstantAndOutsideTheEncoding() throws IOException {
    Files.createDirectories(root.resolve("app"));
    Files.writeString(root.resolve("app/big.lua"), "return '" + "€".repeat(70_000) + "'\r\n");
    Path source =
        write(
            "Repo",
            "@RedisRepository interface Repo { @Script(file = \"big.lua\") String get(); }");

    assertThat(build(JAVAC, List.of("-encoding", "US-ASCII"), source)).isEmpty();
    assertThat(Files.readString(root.resolve("app/RepoImpl.java")).split("\\\\u20ac", -1))
        .hasSize(70_001);
  }

  @Test
  void anEmptyLuaFileIsNoScript() throws IOException {
    Files.createDirectories(root.resolve("app"));
    Files.writeString(root.resolve("app/empty.lua"), "\n");
    Path source =
        write(
            "Repo",
            "@RedisRepository interface Repo { @Script(file = \"empty.lua\") void run(); }");

    assertThat(build(JAVAC, List.of(), source))
        .containsExactly("1: [InvalidScript] app/empty.lua is empty. Put its Lua in it.");
  }

  @Test
  void aModuleNeedNotReadJavaCompiler() throws IOException {
    Path source =
        write(
            "Repo",
            "@RedisRepository public interface Repo { @RedisCommand(\"PING\") void ping(); }");
    Path module = source.resolveSibling("module-info.java");
    Files.writeString(module, "module app { requires transitive dev.rubric; exports app; }");
    String modulePath =
        Stream.of(CLASSPATH.split(File.pathSeparator))
            .filter(
                entry ->
                    entry.matches(
                        ".*([/\\\\](runtime|annotations)[/\\\\]target|rubric-(runtime|annotations)|jedis-\\d|slf4j-api|jspecify|junixsocket-common|caffeine).*"))
            .collect(Collectors.joining(File.pathSeparator));

    assertThat(build(JAVAC, List.of("--module-path", modulePath, "-Xlint:all"), source, module))
        .isEmpty();
    assertThat(root.resolve("app/RepoImpl.java")).content().doesNotContain("@Generated");
  }

  @Test
  void eclipseWritesWhatJavacWrites() throws IOException {
    Path[] sources =
        GoldenTest.NAMES.stream()
            .map(name -> GoldenTest.FOLDER.resolve(name + ".java"))
            .toArray(Path[]::new);
    List<String> options =
        List.of("-17", "-nowarn", "-Arubric.scriptPath=" + GoldenTest.FOLDER.getParent());

    assertThat(build(new EclipseCompiler(), options, sources)).isEmpty();
    for (String name : GoldenTest.NAMES) {
      assertThat(root.resolve("sample/" + name + "Impl.java"))
          .hasSameTextualContentAs(GoldenTest.FOLDER.resolve(name + "Impl.java.txt"));
    }
  }

  static Stream<Cases> faults() {
    return Stream.concat(
        Stream.of(DiagnosticsTest.CASES, TypicalMistakesTest.MISTAKES), ChecksTest.ALL.stream());
  }

  @ParameterizedTest
  @MethodSource("faults")
  void eclipseReportsWhatJavacReports(Cases cases) throws IOException {
    Path source = write("Repo", cases.source());
    assertThat(build(new EclipseCompiler(), List.of("-17"), source))
        .filteredOn(each -> each.matches("(?s)\\d+: \\[.*"))
        .containsExactlyInAnyOrderElementsOf(build(JAVAC, List.of(), source));
  }

  private Path write(String name, String text) throws IOException {
    Path file = Files.createDirectories(root.resolve("src/app")).resolve(name + ".java");
    return Files.writeString(file, Sources.file(name, text).getCharContent(true));
  }

  /** Returns the errors and warnings, each after its line number. */
  private List<String> build(JavaCompiler compiler, List<String> options, Path... sources)
      throws IOException {
    DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
    List<String> all = new ArrayList<>(List.of("-d", root.toString(), "-s", root.toString()));
    if (!options.contains("-cp")) {
      all.addAll(List.of("-cp", CLASSPATH));
    }
    all.addAll(options);
    try (StandardJavaFileManager files =
        compiler.getStandardFileManager(
            found, Locale.ROOT, options.contains("-encoding") ? null : UTF_8)) {
      JavaCompiler.CompilationTask task =
          compiler.getTask(
              new StringWriter(),
              files,
              found,
              all,
              null,
              files.getJavaFileObjects(Stream.of(sources).map(Path::toFile).toArray(File[]::new)));
      task.setProcessors(List.of(new RubricProcessor()));
      task.call();
    }
    return found.getDiagnostics().stream()
        .filter(each -> each.getKind() != Diagnostic.Kind.NOTE)
        .map(each -> each.getLineNumber() + ": " + each.getMessage(Locale.ROOT))
        .toList();
  }
}
