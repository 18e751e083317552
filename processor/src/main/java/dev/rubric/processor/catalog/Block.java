package dev.rubric.processor.catalog;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/**
 * A heading and the indented lines below it: the layout of every data file here. Blank lines and
 * lines that start with {@code #} are skipped.
 *
 * @param line where the heading is, from 1
 */
public record Block(int line, String heading, List<String> lines) {
  /** Reads a resource that lies beside a class. */
  public static List<Block> ofResource(Class<?> owner, String name) {
    try (InputStream in = Objects.requireNonNull(owner.getResourceAsStream(name), name)) {
      return of(new String(in.readAllBytes(), StandardCharsets.UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static List<Block> of(String text) {
    List<Block> blocks = new ArrayList<>();
    int number = 0;
    for (String line : text.lines().toList()) {
      number++;
      String content = line.strip();
      if (content.isEmpty() || content.startsWith("#")) {
        continue;
      }
      if (blocks.isEmpty() || !Character.isWhitespace(line.charAt(0))) {
        blocks.add(new Block(number, content, new ArrayList<>()));
      } else {
        blocks.get(blocks.size() - 1).lines().add(content);
      }
    }
    return blocks;
  }

  /** The heading, read as names with commas between them. */
  public List<String> names() {
    return Arrays.stream(heading.split(",", -1)).map(String::strip).toList();
  }

  /** The rest of each line that starts with this word. */
  List<String> all(String fact) {
    return lines.stream()
        .filter(line -> line.startsWith(fact + " "))
        .map(line -> line.substring(fact.length()).strip())
        .toList();
  }

  String one(String fact) {
    return String.join(" ", all(fact));
  }

  static List<String> words(String text) {
    return Arrays.stream(text.replace('\t', ' ').split(" ", -1)).filter(w -> !w.isEmpty()).toList();
  }
}
