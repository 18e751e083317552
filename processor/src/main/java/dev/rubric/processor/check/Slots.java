package dev.rubric.processor.check;

import dev.rubric.processor.grammar.Match;
import dev.rubric.processor.grammar.SharedConnection;
import dev.rubric.processor.grammar.Word;
import dev.rubric.processor.model.Method;
import dev.rubric.processor.read.Annotation;
import dev.rubric.processor.read.Call;
import dev.rubric.processor.read.Command;
import dev.rubric.processor.read.Context;
import dev.rubric.processor.read.GrammarWords;
import dev.rubric.processor.read.Reading;
import dev.rubric.processor.report.Report;
import dev.rubric.processor.report.Site;
import dev.rubric.processor.report.Tag;
import dev.rubric.processor.template.Placeholder;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * With {@code cluster = true}, refuses what the runtime could not place in a cluster. The two lists
 * of commands mirror its {@code Sharding}, and {@code ShardingAgreementTest} holds them together.
 */
final class Slots {
  private static final Set<String> SPLIT = Set.of("MGET", "DEL", "UNLINK", "EXISTS", "TOUCH");
  private static final Set<String> KEYLESS =
      Set.of(
          "DBSIZE",
          "KEYS",
          "PING",
          "FLUSHALL",
          "FLUSHDB",
          "SCRIPT LOAD",
          "SCRIPT FLUSH",
          "FUNCTION LOAD",
          "FUNCTION DELETE",
          "FUNCTION FLUSH",
          "FUNCTION RESTORE",
          "PUBLISH",
          "ECHO",
          "TIME",
          "CLUSTER KEYSLOT",
          "CLUSTER SLOTS",
          "CLUSTER SHARDS");

  private Slots() {}

  static void check(Reading reading, Context context) {
    if (!Annotation.on(context.repository(), "RedisRepository")
        .flatMap(repository -> repository.get("cluster", Boolean.class))
        .orElse(false)) {
      return;
    }
    List<Key> keys = new ArrayList<>();
    Match only = null;
    if (reading.call() instanceof Call.Commands call) {
      only = call.commands().size() == 1 ? call.commands().get(0).match() : null;
      for (Command command : call.commands()) {
        Keys.of(command).forEach(word -> keys.add(new Key(word, command.site())));
      }
    } else if (reading.call() instanceof Call.Script script) {
      for (Word each : Word.flatten(GrammarWords.of(script.keys()))) {
        Keys.group(each)
            .forEach(word -> keys.add(new Key(word, reading.annotation().site("keys"))));
      }
    }
    if (only != null && needsNoSlot(only, reading)) {
      return;
    } else if (keys.isEmpty()) {
      context.report().error(reading.annotation().site(), Tag.NO_KEY, keyless(reading, only));
    } else {
      shareSlot(keys, reading, only != null && only.name().equals("MSET"), context.report());
    }
  }

  private record Key(Word word, Site site) {}

  private static boolean needsNoSlot(Match match, Reading reading) {
    String name = match.name();
    return SPLIT.contains(name)
        || KEYLESS.contains(name)
        || (name + " ").startsWith("COMMAND ")
        || SharedConnection.subscribes(match)
        || (name.equals("MSET") && !reading.method().policy().atomic())
        || (name.equals("SCAN") && reading.call().result().delivery() == Method.Delivery.SCAN);
  }

  private static String keyless(Reading reading, @Nullable Match only) {
    String advice;
    if (reading.call() instanceof Call.Script) {
      advice = "Pass the keys that the script uses in keys.";
    } else if (only == null) {
      advice = "Give each command a method of its own.";
    } else if (only.name().equals("SCAN")) {
      advice = "Return a Stream, which scans every primary.";
    } else {
      advice = "Send it to each node with redis.command(...).server(address).";
    }
    return "This names no key, and one node cannot answer for a cluster. " + advice;
  }

  private static void shareSlot(List<Key> keys, Reading reading, boolean maySplit, Report report) {
    Set<String> fixed = new HashSet<>();
    for (Placeholder placeholder : reading.placeholders()) {
      if (placeholder.form() == Placeholder.Form.VALUE) {
        fixed.add(placeholder.name());
      }
    }
    Word first = keys.get(0).word();
    List<Word> slot = hashed(first);
    for (Key key : keys) {
      List<Word> hashed = hashed(key.word());
      boolean varies =
          hashed.stream()
              .anyMatch(part -> part instanceof Word.Hole hole && !fixed.contains(hole.name()));
      if (varies || !hashed.equals(slot)) {
        report.error(
            key.site(),
            Tag.CROSS_SLOT,
            (varies ? "The keys of the spread " + key.word() : first + " and " + key.word())
                + " may lie in different slots. Give them one hash tag, as in cart:{<user>}:items"
                + (maySplit ? ", or let MSET be split with atomic = false." : "."));
        return;
      }
    }
  }

  /** Returns the part of a key that picks its slot, taking values to hold no braces. */
  private static List<Word> hashed(Word key) {
    List<Word> parts = new ArrayList<>();
    for (Word part : key instanceof Word.Mixed mixed ? mixed.parts() : List.of(key)) {
      if (part instanceof Word.Literal literal) {
        literal.text().chars().forEach(c -> parts.add(new Word.Literal(Character.toString(c))));
      } else {
        parts.add(part);
      }
    }
    int start = parts.indexOf(new Word.Literal("{")) + 1;
    int length = parts.subList(start, parts.size()).indexOf(new Word.Literal("}"));
    return start > 0 && length > 0 ? parts.subList(start, start + length) : parts;
  }
}
