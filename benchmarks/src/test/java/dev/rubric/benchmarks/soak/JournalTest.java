package dev.rubric.benchmarks.soak;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JournalTest {
  @TempDir private Path directory;
  private final List<String> heard = new ArrayList<>();

  @Test
  void readsOnlyWholeTransactionsAndOutlivesItsFile() throws IOException {
    Path file = directory.resolve("appendonly.aof");
    String whole = resp("SELECT 0", "XADD log 5-0 write 1");
    Files.writeString(file, whole + resp("MULTI", "XADD log 5-1 write 2") + "*1\r\n$4\r\nEX");
    try (Journal journal = new Journal(directory)) {
      journal.read(this::hear);
      assertThat(heard).containsExactly("1 at 5-0");

      Files.writeString(file, whole + resp("MULTI", "XADD log 9-0 write 3", "EXEC"));
      Files.delete(file);
      Files.writeString(file, resp("XADD log MAXLEN 0 0-1 x y", "XADD log 9-1 write 4"));

      assertThat(journal.read(this::hear)).containsExactly(new int[] {3}, new int[] {4});
      assertThat(heard).containsExactly("1 at 5-0", "3 at 9-0", "4 at 9-1");
    }
  }

  @Test
  void aRepeatedPopGetsAnotherStamp() throws IOException {
    String pop = "LMOVE jobs:{1} taken:{1}:8 LEFT RIGHT";
    Path parts = Files.createDirectory(directory.resolve("appendonlydir"));
    Files.writeString(parts.resolve("appendonly.aof.1.incr.aof"), resp(pop, pop));
    try (Journal journal = new Journal(directory)) {
      journal.read(this::hear);
    }
    assertThat(heard).containsExactly("8 at 0-1", "8 at 0-2");
  }

  private void hear(int write, long stamp) {
    heard.add(write + " at " + Stamp.text(stamp));
  }

  private static String resp(String... commands) {
    StringBuilder text = new StringBuilder();
    for (String command : commands) {
      String[] words = command.split(" ", -1);
      text.append('*').append(words.length).append("\r\n");
      for (String word : words) {
        text.append('$').append(word.length()).append("\r\n").append(word).append("\r\n");
      }
    }
    return text.toString();
  }
}
