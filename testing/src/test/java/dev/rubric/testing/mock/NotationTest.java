package dev.rubric.testing.mock;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rubric.support.StandIn;
import dev.rubric.testing.RedisServer;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class NotationTest {
  private final Random random = new Random(7);

  private String text(int most, String... pieces) {
    return Stream.generate(() -> pieces[random.nextInt(pieces.length)])
        .limit(random.nextInt(most + 1))
        .collect(Collectors.joining());
  }

  private byte[] word() {
    return text(3, "a", "'", " ", "\n", "\r", "\"", "\u00ff", "<any>", "<any...>", "<hex:00>", "\0")
        .getBytes(ISO_8859_1);
  }

  private static SentCommand echo(byte[] first, byte[] second) {
    List<byte[]> words = List.of("ECHO".getBytes(ISO_8859_1), first, second);
    return new SentCommand("test", new StandIn.Words(words, List.of()));
  }

  @Test
  void aPrintedCommandMatchesItselfAndNoOther() {
    for (int i = 0; i < 5_000; i++) {
      SentCommand command = echo(word(), word());
      SentCommand other = echo(command.bytes(1), word());
      Expectation printed = Expectation.parse(command.toString());

      assertThat(printed.matches(command)).as("%s", command).isTrue();
      assertThat(printed.matches(other))
          .as("%s and %s", command, other)
          .isEqualTo(Arrays.equals(command.bytes(2), other.bytes(2)));
    }
  }

  @Test
  void globsMatchAsOnAServer() {
    List<String> names =
        Stream.generate(() -> "k" + text(3, "a", "b", "c", "*", "]")).limit(60).distinct().toList();
    try (RedisServer server = RedisServer.start()) {
      names.forEach(name -> server.call("SET", name, "1"));
      for (int i = 0; i < 150; i++) {
        String glob = "k" + text(3, "a", "b", "*", "?", "[ab]", "[^a]", "[c-b]", "\\*", "[\\]]");

        assertThat(names.stream().filter(name -> Glob.matches(glob, name)).map(Object.class::cast))
            .as(glob)
            .containsExactlyInAnyOrderElementsOf((List<?>) server.call("KEYS", glob));
      }
    }
  }
}
