package dev.rubric.processor;

import static dev.rubric.processor.Sources.compile;
import static dev.rubric.processor.Sources.diagnostics;
import static dev.rubric.processor.Sources.file;
import static dev.rubric.processor.Sources.generated;
import static dev.rubric.processor.Sources.repository;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import org.junit.jupiter.api.Test;

/** Types that another processor generates. */
class RoundsTest {
  @Test
  void waitsForParentsResultsComponentsAndConstants() {
    Compilation compilation =
        Compiler.javac()
            .withProcessors(
                new OnePerRound(
                    "interface Parent { @dev.rubric.annotations.Bound String prefix(); }",
                    "record Order(Status status) {}",
                    "enum Status { OPEN }",
                    "class Keys { static final String PING = \"PING\"; }"),
                new RubricProcessor())
            .compile(
                file(
                    "Repo",
                    """
                    @RedisRepository interface Repo extends Parent {
                      @RedisCommand("HGETALL <prefix>") Optional<Order> order();
                      @RedisCommand(Keys.PING) void ping();
                    }
                    """));
    assertThat(generated(compilation, "app.RepoImpl"))
        .contains("String prefix", "Status.values()", "command(\"PING\")");
  }

  @Test
  void namesTheTypeThatNeverCame() {
    assertThat(diagnostics(compile(repository("@RedisCommand(\"HGETALL k\") List<Order> all();"))))
        .anyMatch(each -> each.startsWith("1: error: [MissingType] The type Order"));
  }

  @Test
  void anotherRepositorysClassMayBeBound() {
    Compilation compilation =
        compile(
            repository("@Bound OtherImpl other();"),
            file("Other", "@RedisRepository interface Other {}"));
    assertThat(generated(compilation, "app.RepoImpl")).contains("OtherImpl other");
  }

  @SupportedAnnotationTypes("*")
  private static final class OnePerRound extends AbstractProcessor {
    private final Deque<String> types;

    OnePerRound(String... types) {
      this.types = new ArrayDeque<>(List.of(types));
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
      return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
      String type = types.poll();
      if (type != null) {
        String name = "app." + type.split("\\W", -1)[1];
        try (Writer file = processingEnv.getFiler().createSourceFile(name).openWriter()) {
          file.write("package app; " + type);
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
      return false;
    }
  }
}
