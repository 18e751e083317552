package dev.rubric.benchmarks.soak;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;

/** The commands in a file that may still be growing, from its position to its present end. */
final class Commands {
  private final ByteBuffer bytes;
  private final long start;

  Commands(FileChannel file) throws IOException {
    start = file.position();
    bytes = file.map(FileChannel.MapMode.READ_ONLY, start, file.size() - start);
  }

  /** Returns the next command's words, or none if no whole command is left. */
  String[] next() {
    try {
      String[] words = new String[length('*')];
      for (int i = 0; i < words.length; i++) {
        byte[] word = new byte[length('$')];
        bytes.get(word).getShort();
        words[i] = new String(word, US_ASCII);
      }
      return words;
    } catch (BufferUnderflowException end) {
      return new String[0];
    }
  }

  /** Returns where in the file the last command ended. */
  long position() {
    return start + bytes.position();
  }

  private int length(char type) {
    if (bytes.get() != type) {
      throw new IllegalStateException(
          "An append-only file is damaged before byte " + position() + ".");
    }
    int length = 0;
    for (byte digit = bytes.get(); digit != '\r'; digit = bytes.get()) {
      length = 10 * length + digit - '0';
    }
    bytes.get();
    return length;
  }
}
