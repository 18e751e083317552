package dev.rubric.internal.dsl;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.rubric.Reply;
import dev.rubric.annotations.ReadFrom;
import dev.rubric.internal.command.Command;
import dev.rubric.internal.command.Job;
import dev.rubric.support.Decoders;
import dev.rubric.support.Mismatch;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the table says of one command, and the plan that follows for a call's words. Immutable. */
final class Facts implements Draft.Subject {
  private final String name;
  private final List<byte[]> nameWords = new ArrayList<>(2);
  private final boolean known;
  private final List<KeyRun> keyRuns = new ArrayList<>(1);
  private final List<List<String>> refusedOptions = new ArrayList<>(0);
  private Plan.Effect effect = Plan.Effect.WRITE;
  private ReadFrom readFrom = ReadFrom.INHERIT;
  private boolean container;
  private Options options = Options.NONE;
  private @Nullable Position blockTime;
  private double nanosPerBlockUnit;
  private String refusal = "";

  /** Takes the fields of the table's line, or null for a command that has none. */
  Facts(String name, @Nullable List<String> fields) {
    // What stands for an unknown subcommand may be a misplaced value, which no message may hold.
    this.name = fields != null ? name : name.split(" ", -1)[0];
    for (String word : name.split(" ", -1)) {
      nameWords.add(word.getBytes(ISO_8859_1));
    }
    known = fields != null;
    if (fields != null) {
      fields.forEach(this::read);
    }
  }

  private void read(String field) {
    List<String> parts = List.of(field.split(" ", -1));
    List<String> rest = parts.subList(1, parts.size());
    switch (parts.get(0)) {
      case "read" -> effect = Plan.Effect.READ;
      case "unrepeatable" -> effect = Plan.Effect.UNREPEATABLE;
      case "container" -> container = true;
      // A cursor means nothing to any server but the one that gave it.
      case "cursor" -> readFrom = ReadFrom.PRIMARY;
      case "keys", "counted" -> keyRuns.add(Table.keyRun(parts));
      case "options" -> options = Table.options(rest);
      case "blocks" -> {
        blockTime = Position.parse(rest.get(0));
        nanosPerBlockUnit = rest.get(1).equals("s") ? 1e9 : 1e6;
      }
      case "if" -> refusedOptions.add(rest);
      case "refused" -> refusal = String.join(" ", rest);
      default -> throw new IllegalStateException("The command table has the field " + field);
    }
  }

  @Override
  public String name() {
    return name;
  }

  List<byte[]> nameWords() {
    return nameWords;
  }

  boolean isContainer() {
    return container;
  }

  void requireShareable() {
    if (!refusal.isEmpty() && refusedOptions.isEmpty()) {
      throw new IllegalArgumentException(refusal);
    }
  }

  @Override
  public Plan plan(List<byte[]> words, BitSet givenKeys) {
    if (container && words.size() > 1) {
      if (!Words.isName(words.get(1))) {
        throw refuse("the subcommand must be one word of ASCII, without spaces");
      }
      return Table.subcommand(this, words.get(1)).plan(words, givenKeys);
    }
    requireShareable();
    boolean evalsText = name.equals("EVAL") || name.equals("EVAL_RO");
    return evalsText ? planScript(words) : planUnshared(words, givenKeys);
  }

  Plan planUnshared(List<byte[]> words, BitSet givenKeys) {
    Map<String, Integer> given = options.find(words);
    for (List<String> together : refusedOptions) {
      if (!given.isEmpty() && given.keySet().containsAll(together)) {
        throw new IllegalArgumentException(refusal);
      }
    }
    BitSet keys = known ? new BitSet() : givenKeys;
    for (KeyRun run : keyRuns) {
      run.mark(words, given, keys);
    }
    int guessedKey = !known && keys.isEmpty() ? nameWords.size() : -1;
    Command command = Command.of(words.get(0));
    for (int i = 1; i < words.size(); i++) {
      if (keys.get(i) || i == guessedKey) {
        command.addKey(words.get(i));
      } else {
        command.add(words.get(i));
      }
    }
    return new Plan(name, command, effect, readFrom, blockNanos(words, given));
  }

  private long blockNanos(List<byte[]> words, Map<String, Integer> given) {
    int at = blockTime == null ? -1 : blockTime.in(words.size(), given);
    if (at < 0) {
      return Job.NOT_BLOCKING;
    }
    try {
      double time = Double.parseDouble(Words.keyword(words.get(at)));
      return time == 0
          ? Job.FOR_EVER
          : Math.min(Job.FOR_EVER, (long) Math.max(0, time * nanosPerBlockUnit));
    } catch (NumberFormatException e) {
      throw refuse("the block time is not a number");
    }
  }

  private Plan planScript(List<byte[]> words) {
    int keyCount = words.size() < 3 ? -1 : Words.count(words.get(2));
    if (keyCount < 0 || keyCount > words.size() - 3) {
      throw refuse("the script must be followed by the number of keys, and by that many keys");
    }
    Lua lua;
    try {
      lua = Lua.of(name, Decoders.STRING.decode(new Reply.Bulk(words.get(1))));
    } catch (Mismatch e) {
      throw refuse("the script is not UTF-8");
    }
    return (effect == Plan.Effect.READ ? lua.withoutWrites() : lua)
        .plan(words.subList(3, 3 + keyCount), words.subList(3 + keyCount, words.size()));
  }

  private IllegalArgumentException refuse(String problem) {
    return new IllegalArgumentException(name + ": " + problem + ".");
  }
}
