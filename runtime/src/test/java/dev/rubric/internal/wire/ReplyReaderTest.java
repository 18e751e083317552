package dev.rubric.internal.wire;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rubric.Reply;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReplyReaderTest {
  private final Random random = new Random(3);
  private final StringBuilder sent = new StringBuilder();

  @ParameterizedTest
  @ValueSource(ints = {1, 3, 7, 100, 1 << 20})
  void repliesAreTheSameHoweverTheirBytesArrive(int mostAtOnce) throws IOException {
    List<Reply> replies = new ArrayList<>();
    for (int i = 0; i < 300; i++) {
      replies.add(send(2));
    }
    ReplyReader reader =
        new ReplyReader(
            new ByteArrayInputStream(sent.toString().getBytes(UTF_8)) {
              @Override
              public synchronized int read(byte[] into, int offset, int length) {
                return super.read(into, offset, Math.min(length, 1 + random.nextInt(mostAtOnce)));
              }
            });

    for (Reply expected : replies) {
      assertThat(reader.reply()).isEqualTo(expected);
    }
    assertThat(reader.hasBuffered()).isFalse();
  }

  private Reply send(int depth) {
    int length = random.nextInt(1 << random.nextInt(depth == 2 ? 12 : 7));
    switch (random.nextInt(depth == 0 ? 4 : 5)) {
      case 0 -> {
        String text = "\r\n$1".repeat(length).substring(0, length);
        sent.append('$').append(length).append("\r\n").append(text).append("\r\n");
        return new Reply.Bulk(text.getBytes(UTF_8));
      }
      case 1 -> {
        String text = "OK".repeat(length);
        sent.append('+').append(text).append("\r\n");
        return new Reply.Status(text);
      }
      case 2 -> {
        long number = random.nextLong() >> random.nextInt(64);
        sent.append(':').append(number).append("\r\n");
        return new Reply.Int(number);
      }
      case 3 -> {
        sent.append(random.nextBoolean() ? "$-1\r\n" : "_\r\n");
        return Reply.NIL;
      }
      default -> {
        sent.append('*').append(length).append("\r\n");
        List<Reply> elements = new ArrayList<>();
        for (int i = 0; i < length; i++) {
          elements.add(send(depth - 1));
        }
        return new Reply.Array(elements);
      }
    }
  }
}
