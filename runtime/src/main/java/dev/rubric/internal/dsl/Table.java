package dev.rubric.internal.dsl;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The known commands, read when this class is first used. A line of {@code commands.tsv} is a name
 * and these fields, with tabs between them:
 *
 * <ul>
 *   <li>{@code read}, {@code unrepeatable}, {@code container}, {@code cursor}
 *   <li>{@code keys POSITION LAST STEP SHARE} and {@code counted POSITION 0 STEP 1}: a {@link
 *       KeyRun}
 *   <li>{@code options FIRST KEYWORD OPERANDS...}: the {@link Options}
 *   <li>{@code blocks POSITION s|ms}: the block time
 *   <li>{@code refused MESSAGE}: always, or else when all keywords of an {@code if KEYWORD...} are
 *       given
 * </ul>
 */
final class Table {
  private static final Map<String, Facts> BY_NAME = load();

  private Table() {}

  /** Returns the command whose name this is, all in upper case or all in lower case. */
  static @Nullable Facts find(String name) {
    return BY_NAME.get(name);
  }

  static Facts of(byte[] name) {
    return knownOrNot(Words.keyword(name));
  }

  static Facts subcommand(Facts container, byte[] name) {
    return knownOrNot(container.name() + " " + Words.keyword(name));
  }

  static KeyRun keyRun(List<String> parts) {
    return new KeyRun(
        Position.parse(parts.get(1)),
        parts.get(0).equals("counted"),
        Integer.parseInt(parts.get(2)),
        Integer.parseInt(parts.get(3)),
        Integer.parseInt(parts.get(4)));
  }

  static Options options(List<String> parts) {
    Map<String, Integer> operands = new HashMap<>();
    for (int i = 1; i < parts.size(); i += 2) {
      operands.put(parts.get(i), Integer.valueOf(parts.get(i + 1)));
    }
    return new Options(Integer.parseInt(parts.get(0)), operands);
  }

  private static Facts knownOrNot(String name) {
    Facts facts = BY_NAME.get(name);
    return facts != null ? facts : new Facts(name, null);
  }

  private static Map<String, Facts> load() {
    Map<String, Facts> byName = new HashMap<>();
    try (InputStream in = Table.class.getResourceAsStream("commands.tsv")) {
      String text = new String(Objects.requireNonNull(in, "commands.tsv").readAllBytes(), UTF_8);
      for (String line : text.lines().toList()) {
        if (!line.startsWith("#")) {
          List<String> fields = List.of(line.split("\t", -1));
          Facts facts = new Facts(fields.get(0), fields.subList(1, fields.size()));
          byName.put(facts.name(), facts);
          byName.put(facts.name().toLowerCase(Locale.ROOT), facts);
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return byName;
  }
}
