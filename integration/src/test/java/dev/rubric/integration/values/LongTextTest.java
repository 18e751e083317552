package dev.rubric.integration.values;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.rubric.Reply;
import java.lang.management.ManagementFactory;
import org.junit.jupiter.api.Test;

class LongTextTest {
  /** Each byte takes two in the buffer and one in the string. */
  @Test
  void textWhoseLengthAFloatRoundsDownIsDecodedInOneBuffer() {
    int length = (1 << 24) + 1;
    Reply reply = new Reply.Bulk(new byte[length]);
    ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
    long before = threads.getCurrentThreadAllocatedBytes();
    String text = reply.asString();
    assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(4L * length);
    assertThat(text.length()).isEqualTo(length);
  }
}
