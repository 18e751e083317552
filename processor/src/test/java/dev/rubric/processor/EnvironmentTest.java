package dev.rubric.processor;

import static dev.rubric.processor.Sources.diagnostics;
import static dev.rubric.processor.Sources.file;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.reflect.Reflection;
import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javax.annotation.processing.Filer;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;
import javax.lang.model.element.Element;
import org.junit.jupiter.api.Test;

/** What build tools rely on. */
class EnvironmentTest {
  @Test
  void isIsolatingAndGivesEachFileOneOrigin() {
    List<String> origins = new ArrayList<>();
    compileWatching(elements -> origins.add(List.of(elements).toString()));

    assertThat(origins).containsExactly("[app.Both.One]", "[app.Both.Two]");
    assertThat(Path.of("src/main/resources/META-INF/gradle/incremental.annotation.processors"))
        .hasContent(RubricProcessor.class.getName() + ",isolating");
  }

  @Test
  void aCrashIsPinnedToItsInterfaceAndSparesTheOthers() {
    List<String> origins = new ArrayList<>();
    Compilation compilation =
        compileWatching(
            elements -> {
              origins.add(elements[0].getSimpleName().toString());
              if (origins.size() == 1) {
                throw new IllegalStateException("broken");
              }
            });

    assertThat(origins).containsExactly("One", "Two");
    assertThat(diagnostics(compilation))
        .singleElement()
        .asString()
        .startsWith("2: error: [InternalError]")
        .contains("IllegalStateException: broken");
  }

  /** Shows the watcher the originating elements of each source file before it is created. */
  private static Compilation compileWatching(Consumer<Element[]> watcher) {
    Processor real = new RubricProcessor();
    Processor processor =
        Reflection.newProxy(
            Processor.class,
            (proxy, method, args) ->
                method.getName().equals("init")
                    ? method.invoke(real, watched((ProcessingEnvironment) args[0], watcher))
                    : method.invoke(real, args));
    String source =
        """
        interface Both {
          @RedisRepository interface One {}
          @RedisRepository interface Two extends One {}
        }
        """;
    return Compiler.javac().withProcessors(processor).compile(file("Both", source));
  }

  private static ProcessingEnvironment watched(
      ProcessingEnvironment real, Consumer<Element[]> watcher) {
    Filer filer =
        Reflection.newProxy(
            Filer.class,
            (proxy, method, args) -> {
              watcher.accept((Element[]) args[1]);
              return method.invoke(real.getFiler(), args);
            });
    return Reflection.newProxy(
        ProcessingEnvironment.class,
        (proxy, method, args) ->
            method.getName().equals("getFiler") ? filer : method.invoke(real, args));
  }
}
