package dev.rubric.processor.check;

import dev.rubric.processor.grammar.Match;
import dev.rubric.processor.grammar.Word;
import dev.rubric.processor.read.Command;
import java.util.ArrayList;
import java.util.List;

/** What commands do to the keys that they name. Keys are the same if they are spelt the same. */
final class Keys {
  private Keys() {}

  /** Returns the words that route a command, and for a spread those of its group. */
  static List<Word> of(Command command) {
    Match match = command.match();
    List<Word> keys = new ArrayList<>();
    for (int i = 1; i < match.words().size(); i++) {
      List<Word> group = group(match.words().get(i));
      for (int member = 0; member < group.size(); member++) {
        if (match.command().isEmpty()
            ? i == 1 && member == 0
            : match.roles(i).get(member).routes()) {
          keys.add(group.get(member));
        }
      }
    }
    return keys;
  }

  static List<Word> group(Word word) {
    return word instanceof Word.Spread spread ? spread.group() : List.of(word);
  }

  /** Returns the keys whose state after the command does not depend on their state before it. */
  static List<Word> replacedBy(Command command) {
    List<Word> keys = of(command);
    if (keys.isEmpty()) {
      return keys;
    }
    return switch (command.name()) {
      case "DEL", "UNLINK", "GETDEL", "GETSET", "SETEX", "PSETEX", "MSET" -> keys;
      case "SET" -> isConditional(command.match()) ? List.of() : keys;
      case "SUNIONSTORE",
          "SINTERSTORE",
          "SDIFFSTORE",
          "ZUNIONSTORE",
          "ZINTERSTORE",
          "ZDIFFSTORE",
          "ZRANGESTORE",
          "GEOSEARCHSTORE",
          "BITOP" ->
          keys.lastIndexOf(keys.get(0)) == 0 ? keys.subList(0, 1) : List.of();
      default -> List.of();
    };
  }

  private static boolean isConditional(Match match) {
    return List.of("NX", "XX", "IFEQ", "IFNE", "IFDEQ", "IFDNE").stream().anyMatch(match::mayHave);
  }
}
