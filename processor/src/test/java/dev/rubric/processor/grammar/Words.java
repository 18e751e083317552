package dev.rubric.processor.grammar;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Spells words for tests. A hole's name gives its hint: {@code <int>}, {@code <duration:ms>},
 * {@code <NX/XX>} for an enum, {@code <text,int...>} for a map, and {@code ...} for any words.
 */
public final class Words {
  private static final Pattern PART = Pattern.compile("<([^>]+)>|[^<]+");

  private Words() {}

  public static Match match(String text) {
    return CommandChecker.standard().match(of(text));
  }

  public static List<Word> of(String text) {
    List<Word> words = new ArrayList<>();
    List<Word> current = words;
    for (String word : text.split(" +", -1)) {
      if (word.equals("[")) {
        current = new ArrayList<>();
      } else if (word.equals("]")) {
        words.add(new Word.Clause(current));
        current = words;
      } else {
        current.add(word(word));
      }
    }
    return words;
  }

  private static Word word(String text) {
    if (text.equals("...")) {
      return new Word.Any();
    } else if (text.equals("''")) {
      return new Word.Literal("");
    } else if (text.startsWith("<#")) {
      return new Word.Count(text.substring(2, text.length() - 1));
    } else if (text.endsWith("...>")) {
      String name = text.substring(1, text.length() - 4);
      return new Word.Spread(name, Arrays.stream(name.split(",", -1)).map(Words::hole).toList());
    }
    List<Word> parts = new ArrayList<>();
    for (Matcher part = PART.matcher(text); part.find(); ) {
      parts.add(part.group(1) == null ? new Word.Literal(part.group()) : hole(part.group(1)));
    }
    return parts.size() == 1 ? parts.get(0) : new Word.Mixed(parts);
  }

  private static Word hole(String name) {
    Hint hint =
        switch (name.replaceFirst(":.*", "")) {
          case "int" -> Hint.INTEGER;
          case "double" -> Hint.DECIMAL;
          case "bool" -> Hint.BOOLEAN;
          case "bytes" -> Hint.BYTES;
          case "duration" -> Hint.DURATION;
          case "instant" -> Hint.INSTANT;
          case "unknown" -> Hint.UNKNOWN;
          default -> name.contains("/") ? Hint.ofEnum(List.of(name.split("/", -1))) : Hint.TEXT;
        };
    TimeUnit unit = name.endsWith(":ms") ? TimeUnit.MILLISECONDS : TimeUnit.SECONDS;
    return new Word.Hole(name, name.contains(":") ? hint.in(unit) : hint);
  }
}
