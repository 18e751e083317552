package dev.rubric.processor.lua;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;

import dev.rubric.support.EmbeddedFiles;
import dev.rubric.support.LuaScript;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.annotation.processing.SupportedOptions;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.eclipse.jdt.internal.compiler.tool.EclipseCompiler;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScriptFilesTest {
  private static final String AS_SAVED = "\uFEFF-- é\r\nlocal a\rreturn 1\r\n";

  @TempDir Path root;

  @ParameterizedTest
  @ValueSource(strings = {"javac", "ecj"})
  void findsFilesInEveryPlace(String compiler) throws IOException {
    write("out/app/output.lua", AS_SAVED.getBytes(UTF_8));
    write("out/app/both.lua", "copy".getBytes(UTF_8));
    write("second/app/both.lua", "original".getBytes(UTF_8));
    write("classes/lua/lib-1.lua", "directory".getBytes(UTF_8));

    assertThat(
            load(
                compiler,
                "output.lua",
                "/app/./output.lua",
                "both.lua",
                "../lua/lib-1.lua",
                "/jar.lua"))
        .containsExactly(
            "app/output.lua=-- é\nlocal a\nreturn 1\n",
            "app/output.lua=-- é\nlocal a\nreturn 1\n",
            "app/both.lua=original",
            "lua/lib-1.lua=directory",
            "jar.lua=archive");
  }

  @ParameterizedTest
  @ValueSource(strings = {"javac", "ecj"})
  void saysWhyAFileCannotBeUsed(String compiler) throws IOException {
    write("out/app/latin.lua", "return 1\n-- é\n".getBytes(ISO_8859_1));
    write("out/app/wide.lua", "return 1".getBytes(UTF_16));
    write("out/app/huge.lua", new byte[ScriptFiles.MAX_BYTES + 1]);

    assertThat(
            load(
                compiler,
                "no.lua",
                "latin.lua",
                "wide.lua",
                "huge.lua",
                "../../x.lua",
                "a\\b",
                "a b.lua"))
        .satisfiesExactly(
            missing ->
                assertThat(missing)
                    .startsWith("[MissingScript] Cannot read app/no.lua")
                    .contains(root.resolve("second").toString(), "class output", "classpath"),
            latin -> assertThat(latin).startsWith("[ScriptEncoding] app/latin.lua:2 is not valid"),
            wide -> assertThat(wide).startsWith("[ScriptEncoding] app/wide.lua:1 is not valid"),
            huge -> assertThat(huge).startsWith("[ScriptTooLarge] app/huge.lua"),
            outside -> assertThat(outside).contains("is not a path on the classpath"),
            backslash -> assertThat(backslash).contains("forward slashes"),
            spaced -> assertThat(spaced).contains("has a space"));
  }

  @Test
  void theRuntimeReadsAFileAsTheProcessorDid() {
    LuaSource source = new LuaSource("a.lua", AS_SAVED);
    EmbeddedFiles files =
        new EmbeddedFiles(
            getClass(),
            path -> new ByteArrayInputStream(AS_SAVED.getBytes(UTF_8)),
            LuaScript.of(source.name(), source.text()));

    assertThatNoException().isThrownBy(files::requireCurrent);
  }

  private Path write(String name, byte[] content) throws IOException {
    Path file = root.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.write(file, content);
  }

  private List<String> load(String name, String... files) throws IOException {
    Path source = write("src/app/A.java", "package app; @Deprecated class A {}".getBytes(UTF_8));
    Path classes = Files.createDirectories(root.resolve("classes"));
    Path jar = root.resolve("lib.jar");
    try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
      out.putNextEntry(new JarEntry("jar.lua"));
      out.write("archive".getBytes(UTF_8));
    }
    List<String> options =
        List.of(
            "-source",
            "17",
            "-d",
            root.resolve("out").toString(),
            "-classpath",
            classes + File.pathSeparator + jar,
            "-Arubric.scriptPath="
                + root.resolve("first")
                + File.pathSeparator
                + root.resolve("second"));
    JavaCompiler compiler =
        name.equals("ecj") ? new EclipseCompiler() : ToolProvider.getSystemJavaCompiler();
    Loader loader = new Loader(List.of(files));
    try (StandardJavaFileManager manager = compiler.getStandardFileManager(null, null, UTF_8)) {
      JavaCompiler.CompilationTask task =
          compiler.getTask(
              null, manager, null, options, null, manager.getJavaFileObjects(source.toFile()));
      task.setProcessors(List.of(loader));
      assertThat(task.call()).isTrue();
    }
    return loader.results;
  }

  @SupportedAnnotationTypes("*")
  @SupportedOptions(ScriptFiles.OPTION)
  private static final class Loader extends AbstractProcessor {
    private final List<String> files;
    private final List<String> results = new ArrayList<>();

    Loader(List<String> files) {
      this.files = files;
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
      return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
      if (results.isEmpty()) {
        ScriptFiles scripts = new ScriptFiles(processingEnv.getFiler(), processingEnv.getOptions());
        for (String file : files) {
          try {
            LuaSource source = scripts.load("app", file);
            results.add(source.name() + "=" + source.text());
          } catch (ScriptFileException e) {
            results.add("[" + e.tag() + "] " + e.getMessage());
          }
        }
      }
      return false;
    }
  }
}
