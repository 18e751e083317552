package dev.rubric.internal.value;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class Utf8Test {
  private static final String[] CHARACTERS = {"a", "?", "é", "日", "\uFFFD", "😀"};

  @Test
  void anyCharacterMayStraddleTheEndOfAChunk() {
    for (String character : CHARACTERS) {
      for (int before = 4090; before < 4100; before++) {
        roundTrips("x".repeat(before) + character);
        roundTrips("x".repeat(before) + character.repeat(5000));
      }
    }
  }

  @Test
  void randomTextRoundTrips() {
    Random random = new Random(8);
    for (int i = 0; i < 300; i++) {
      StringBuilder text = new StringBuilder();
      int kinds = 1 + random.nextInt(CHARACTERS.length);
      for (int left = random.nextInt(1 << random.nextInt(15)); left > 0; left--) {
        text.append(CHARACTERS[random.nextInt(kinds)]);
      }
      roundTrips(text.toString());
    }
  }

  @Test
  void brokenTextIsRefusedWhereverItBreaks() {
    for (int before : new int[] {0, 1, 4094, 4095, 4096, 4097, 8191, 9000}) {
      for (String after : new String[] {"", "x", "é".repeat(5000)}) {
        String start = "x".repeat(before);
        assertThat(Utf8.encode(start + "\uD83D" + after)).isNull();
        assertThat(Utf8.encode(start + "\uDE00" + after)).isNull();
        byte[] bytes = (start + "😀" + after).getBytes(UTF_8);
        assertThat(Utf8.decode(Arrays.copyOf(bytes, before + 3))).isNull();
        bytes[before + 1] = 'x';
        assertThat(Utf8.decode(bytes)).isNull();
      }
    }
  }

  private static void roundTrips(String text) {
    assertThat(Utf8.encode(text)).isEqualTo(text.getBytes(UTF_8));
    assertThat(Utf8.decode(text.getBytes(UTF_8))).isEqualTo(text);
  }
}
