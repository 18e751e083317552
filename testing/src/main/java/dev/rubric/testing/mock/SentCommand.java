package dev.rubric.testing.mock;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.rubric.support.StandIn;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A command that the mock received. */
public final class SentCommand {
  private final String method;
  private final List<byte[]> words;
  private final List<StandIn.Source> script;

  SentCommand(String method, StandIn.Words command) {
    this.method = method;
    script = command.script();
    words = new ArrayList<>(command.words());
    if (!script.isEmpty()) {
      String path = word(1);
      words.set(1, path.substring(path.lastIndexOf('/') + 1).getBytes(UTF_8));
    }
  }

  /** Returns the name that the call's failures carry, such as {@code Scores.top}. */
  public String method() {
    return method;
  }

  /** Returns the words as UTF-8 text, the command's name first. */
  public List<String> words() {
    return words.stream().map(word -> new String(word, UTF_8)).toList();
  }

  /** Returns one word as UTF-8 text. The command's name is word 0. */
  public String word(int index) {
    return new String(words.get(index), UTF_8);
  }

  /** Returns one word as it was sent. */
  public byte[] bytes(int index) {
    return words.get(index).clone();
  }

  /** Returns the command as {@link MockRedis#verify} takes it. */
  @Override
  public String toString() {
    return words.stream().map(Notation::write).collect(joining(" "));
  }

  String name() {
    return word(0).toUpperCase(Locale.ROOT);
  }

  int size() {
    return words.size();
  }

  /** Returns whether this runs a script that has a source of this name, path or text. */
  boolean runs(String wanted) {
    String text = wanted.replace("\r\n", "\n").strip();
    return script.stream()
        .anyMatch(
            source ->
                ("/" + source.name()).endsWith(wanted.startsWith("/") ? wanted : "/" + wanted)
                    || source.text().strip().equals(text));
  }
}
