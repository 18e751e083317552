package dev.rubric.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class EmbeddedFilesTest {
  private interface Locks {}

  private final Map<String, String> classpath = new HashMap<>();
  private final List<String> opened = new ArrayList<>();
  private final EmbeddedFiles files =
      new EmbeddedFiles(
          Locks.class,
          this::open,
          LuaScript.of("app/lib.lua", "-- é\n").then("app/take.lua", "return ", "1\n"),
          LuaScript.of("app/lib.lua", "-- é\n").then("app/free.lua", "return 2\n"));

  private InputStream open(String path) {
    opened.add(path);
    String text = classpath.get(path);
    return text == null ? null : new ByteArrayInputStream(text.getBytes(UTF_8));
  }

  @Test
  void readsEachFileOnceHoweverOftenItIsAsked() {
    classpath.put("/app/lib.lua", "-- é\n");
    classpath.put("/app/take.lua", "\uFEFFreturn 1\r\n");

    files.requireCurrent();
    files.requireCurrent();

    assertThat(opened).containsExactly("/app/lib.lua", "/app/take.lua", "/app/free.lua");
  }

  @Test
  void refusesAnEditedFileEveryTime() {
    classpath.put("/app/free.lua", "return 3\n");

    for (int attempt = 0; attempt < 2; attempt++) {
      assertThatIllegalStateException()
          .isThrownBy(files::requireCurrent)
          .withMessageContainingAll("app/free.lua", "Locks", "Recompile");
    }
  }
}
