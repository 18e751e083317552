package dev.rubric.processor;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.JavaFileObjects;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** Compares generated code as text. {@code -Dgolden.refresh} rewrites the expected files. */
class GoldenTest {
  static final Path FOLDER = Path.of("src/test/resources/sample");
  static final List<String> NAMES =
      List.of(
          "Scores",
          "Sites",
          "Spreads",
          "Clauses",
          "Times",
          "Scripts",
          "Users",
          "Names",
          "Deliveries",
          "Encodings");

  private static Compilation compilation;

  @BeforeAll
  static void compileAll() {
    compilation =
        Sources.javac()
            .compile(
                NAMES.stream()
                    .map(name -> JavaFileObjects.forResource("sample/" + name + ".java"))
                    .toList());
  }

  @ParameterizedTest
  @FieldSource("NAMES")
  void generatesTheExpectedTextWithoutWarnings(String name) throws IOException {
    String actual = Sources.generated(compilation, "sample." + name + "Impl");
    Path expected = FOLDER.resolve(name + "Impl.java.txt");
    if (System.getProperty("golden.refresh") != null) {
      Files.writeString(expected, actual);
    }
    assertThat(actual).isEqualTo(Files.readString(expected));
  }
}
