package dev.rubric.testing.mock;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A command as a test wrote it, perhaps with wildcards. */
final class Expectation {
  private final String text;

  /** Null stands for any word. */
  private final List<byte @Nullable []> words;

  private final boolean openEnded;

  private Expectation(String text, List<byte @Nullable []> words, boolean openEnded) {
    this.text = text;
    this.words = words;
    this.openEnded = openEnded;
  }

  static Expectation parse(String command) {
    List<String> words = Notation.split(Objects.requireNonNull(command, "command"));
    if (words.isEmpty()) {
      throw new IllegalArgumentException("A command needs at least one word.");
    }
    int rest = words.indexOf(Notation.REST);
    if (rest >= 0 && rest < words.size() - 1) {
      throw new IllegalArgumentException(Notation.REST + " can only come last: " + command);
    }
    if (words.get(0).equalsIgnoreCase("EVALSHA") && words.size() > 1 && !isDigest(words.get(1))) {
      throw new IllegalArgumentException("The mock shows every script as EVAL: " + command);
    }
    return new Expectation(
        command.strip(),
        words.stream()
            .limit(rest < 0 ? words.size() : rest)
            .map(word -> word.equals(Notation.ANY) ? null : Notation.read(word))
            .toList(),
        rest >= 0);
  }

  boolean names(String name) {
    byte[] first = words.isEmpty() ? null : words.get(0);
    return first != null && new String(first, UTF_8).equalsIgnoreCase(name);
  }

  boolean begins(SentCommand command) {
    boolean same = words.size() <= command.size();
    for (int i = 0; same && i < words.size(); i++) {
      byte[] word = words.get(i);
      same =
          word == null
              || Arrays.equals(word, command.bytes(i))
              || (i == 0 && names(command.name()))
              || (i == 1 && command.runs(new String(word, UTF_8)));
    }
    return same;
  }

  boolean matches(SentCommand command) {
    return (openEnded || words.size() == command.size()) && begins(command);
  }

  @Override
  public String toString() {
    return text;
  }

  private static boolean isDigest(String word) {
    return word.startsWith("<any") || word.matches("\\p{XDigit}{40}");
  }
}
