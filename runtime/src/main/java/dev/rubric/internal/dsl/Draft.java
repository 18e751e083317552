package dev.rubric.internal.dsl;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rubric.support.Encoder;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The encoded words of a call so far, and which of them were given as keys. */
public final class Draft {
  /** What the words are for. */
  interface Subject {
    String name();

    Plan plan(List<byte[]> words, BitSet givenKeys);
  }

  private final Subject subject;
  private final List<byte[]> words = new ArrayList<>();
  private final BitSet givenKeys = new BitSet();
  private int values;

  private Draft(Subject subject) {
    this.subject = subject;
  }

  /** Only a subcommand may follow the name, so that text joined to it never becomes arguments. */
  public static Draft ofCommand(String name) {
    Facts exact = Table.find(Objects.requireNonNull(name, "name"));
    if (exact != null) {
      return of(exact);
    }
    String[] parts = name.strip().split("\\s+", 3);
    Facts facts = Table.of(requireName(parts[0]));
    if (parts.length > 1 && facts.isContainer()) {
      facts = Table.subcommand(facts, requireName(parts[1]));
    }
    if (parts.length > facts.nameWords().size()) {
      facts.requireShareable();
      throw new IllegalArgumentException(
          facts.name() + ": only a subcommand may follow the name. Give the rest to key and arg.");
    }
    return of(facts);
  }

  public static Draft ofScript(Lua lua) {
    return new Draft(new ScriptSubject(lua));
  }

  private static Draft of(Facts facts) {
    Draft draft = new Draft(facts);
    facts.nameWords().forEach(draft.words::add);
    return draft;
  }

  private static byte[] requireName(String part) {
    byte[] word = part.getBytes(UTF_8);
    if (!Words.isName(word)) {
      throw new IllegalArgumentException(
          "A command's name is 1 to 64 ASCII characters, none of them a space or a control code.");
    }
    return word;
  }

  public <T> void add(Encoder<T> encoder, @Nullable T value, boolean key) {
    if (value == null) {
      throw new NullPointerException(problem("value " + (values + 1) + " is null"));
    }
    try {
      words.add(encoder.encode(value));
    } catch (IllegalArgumentException e) {
      throw refuse("value " + (values + 1) + " " + e.getMessage());
    }
    values++;
    if (key) {
      givenKeys.set(words.size() - 1);
    }
  }

  /** Returns what to send, or refuses the call. */
  public Plan plan() {
    return subject.plan(words, givenKeys);
  }

  public boolean isWatch() {
    return subject instanceof Facts && subject.name().equals("WATCH");
  }

  /** Returns the plan of a WATCH that has a connection of its own. */
  public Plan watch() {
    if (values == 0) {
      throw refuse("there is no key to watch");
    }
    return ((Facts) subject).planUnshared(words, givenKeys);
  }

  public IllegalArgumentException refuse(String problem) {
    return new IllegalArgumentException(problem(problem));
  }

  private String problem(String problem) {
    return subject.name() + ": " + problem + ".";
  }

  private record ScriptSubject(Lua lua) implements Subject {
    @Override
    public String name() {
      return lua.name();
    }

    @Override
    public Plan plan(List<byte[]> words, BitSet givenKeys) {
      List<byte[]> keys = new ArrayList<>();
      List<byte[]> arguments = new ArrayList<>();
      for (int i = 0; i < words.size(); i++) {
        (givenKeys.get(i) ? keys : arguments).add(words.get(i));
      }
      return lua.plan(keys, arguments);
    }
  }
}
