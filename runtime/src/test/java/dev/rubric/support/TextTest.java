package dev.rubric.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rubric.Reply;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class TextTest {
  private static final String[] CHARACTERS = {"a", "?", "é", "日", "\uFFFD", "😀"};

  @Test
  void randomTextRoundTrips() {
    Random random = new Random(8);
    for (int i = 0; i < 300; i++) {
      StringBuilder built = new StringBuilder();
      int kinds = 1 + random.nextInt(CHARACTERS.length);
      for (int left = random.nextInt(1 << random.nextInt(15)); left > 0; left--) {
        built.append(CHARACTERS[random.nextInt(kinds)]);
      }
      String text = built.toString();
      assertThat(Encoders.STRING.encode(text)).isEqualTo(text.getBytes(UTF_8));
      assertThat(Decoders.STRING.decode(new Reply.Bulk(text.getBytes(UTF_8)))).isEqualTo(text);
    }
  }

  @Test
  void brokenTextIsRefusedWhereverItBreaks() {
    for (int before : new int[] {0, 1, 9000}) {
      for (String after : new String[] {"", "x", "é".repeat(5000)}) {
        String start = "x".repeat(before);
        refused(start + "\uD83D" + after);
        refused(start + "\uDE00" + after);
        byte[] bytes = (start + "😀" + after).getBytes(UTF_8);
        refused(Arrays.copyOf(bytes, before + 3));
        bytes[before + 1] = 'x';
        refused(bytes);
      }
    }
  }

  private static void refused(String text) {
    assertThatThrownBy(() -> Encoders.STRING.encode(text))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("surrogate");
  }

  private static void refused(byte[] bytes) {
    assertThatThrownBy(() -> Decoders.STRING.decode(new Reply.Bulk(bytes)))
        .isInstanceOf(Mismatch.class)
        .hasMessageContaining("not UTF-8");
  }
}
