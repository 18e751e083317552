package dev.rubric.internal.command;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The words of one command, and which of them are keys. One thread builds it, and nothing changes
 * it once it is handed on. A script's words are its KEYS and then its ARGV, because the connection
 * chooses between EVAL and EVALSHA.
 */
public final class Command {
  public static final Command PING = of("PING");

  /** The lowest limit that a server can have on an argument or a command. */
  public static final long SAFE_BYTES = 1 << 20;

  /** About what the JVM spends on an array and the reference to it. */
  private static final int WORD_OVERHEAD = 24;

  private final @Nullable Script script;
  private boolean foreignCode;
  private byte[][] words = new byte[6][];
  private int size;
  private int[] keys = new int[2];
  private int keyCount;
  private long bytes;

  private Command(@Nullable Script script) {
    this.script = script;
  }

  public static Command of(Script script) {
    return new Command(script);
  }

  public static Command of(byte[] name) {
    Command command = new Command(null).add(name);
    command.foreignCode = command.startsWith("fcall") || command.startsWith("eval");
    return command;
  }

  /** Returns a keyless command of the client's own. */
  public static Command of(String... words) {
    Command command = of(words[0].getBytes(UTF_8));
    for (int i = 1; i < words.length; i++) {
      command.add(words[i].getBytes(UTF_8));
    }
    return command;
  }

  public Command add(byte[] word) {
    if (size == words.length) {
      words = Arrays.copyOf(words, size * 2);
    }
    words[size++] = word;
    bytes += WORD_OVERHEAD + word.length;
    return this;
  }

  public Command addKey(byte[] word) {
    if (keyCount == keys.length) {
      keys = Arrays.copyOf(keys, keyCount * 2);
    }
    keys[keyCount++] = size;
    return add(word);
  }

  /** Lengthens the last word. */
  public void append(byte[] more) {
    byte[] start = words[size - 1];
    byte[] whole = Arrays.copyOf(start, start.length + more.length);
    System.arraycopy(more, 0, whole, start.length, more.length);
    words[size - 1] = whole;
    bytes += more.length;
  }

  /** Returns a copy with another word in one place. */
  public Command replacing(int index, byte[] word) {
    Command copy = new Command(script);
    copy.words = words.clone();
    copy.foreignCode = foreignCode;
    copy.size = size;
    copy.keys = keys.clone();
    copy.keyCount = keyCount;
    copy.words[index] = word;
    copy.bytes = bytes - words[index].length + word.length;
    return copy;
  }

  public @Nullable Script script() {
    return script;
  }

  public int size() {
    return size;
  }

  public byte[] word(int index) {
    return words[index];
  }

  /** Returns a word that is known to be ASCII, such as the name, in upper case. */
  public String keyword(int index) {
    return new String(words[index], ISO_8859_1).toUpperCase(Locale.ROOT);
  }

  /**
   * Returns whether this runs code that is not wrapped like a {@link Script}, and so could write
   * and then answer with an error that passes for a refusal.
   */
  public boolean runsForeignCode() {
    return foreignCode;
  }

  /** Returns whether this only waits for the writes before it on its connection. */
  public boolean waitsForWrites() {
    return script == null && startsWith("wait");
  }

  public int keyCount() {
    return keyCount;
  }

  /** Returns where the nth key stands among the words. */
  public int keyIndex(int nth) {
    return keys[nth];
  }

  /** Returns about how much memory the words take. */
  public long bytes() {
    return bytes;
  }

  /** Returns whether a server may hang up on one of the words. */
  public boolean hasLargeWord() {
    return Arrays.stream(words, 0, size).anyMatch(word -> word.length > SAFE_BYTES);
  }

  private boolean startsWith(String lowerCase) {
    byte[] name = words[0];
    for (int i = 0; i < lowerCase.length(); i++) {
      if (i == name.length || (name[i] | 0x20) != lowerCase.charAt(i)) {
        return false;
      }
    }
    return true;
  }
}
