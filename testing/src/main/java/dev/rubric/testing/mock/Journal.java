package dev.rubric.testing.mock;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** What one mock has received, what it could not answer, and the words for both. */
final class Journal {
  private static final int LINES_AROUND = 20;
  private static final int LONGEST_LINE = 1000;

  private final List<SentCommand> sent = new ArrayList<>();
  private final Map<String, AssertionError> mishaps = new LinkedHashMap<>();

  synchronized void add(List<SentCommand> commands) {
    sent.addAll(commands);
  }

  synchronized List<SentCommand> sent() {
    return List.copyOf(sent);
  }

  synchronized void clear() {
    sent.clear();
  }

  synchronized void verify(List<Expectation> expected) {
    int same = 0;
    int both = Math.min(expected.size(), sent.size());
    while (same < both && expected.get(same).matches(sent.get(same))) {
      same++;
    }
    if (same < expected.size() || same < sent.size()) {
      throw new AssertionError(
          ("The commands sent differ from those expected, first at number " + (same + 1) + ".")
              + ("\nExpected:" + list(expected, same, Journal::line))
              + ("\nSent:" + list(sent, same, Journal::lineWithMethod)));
    }
    sent.clear();
  }

  /** Notes a command without a stub, and returns what to say of it. */
  String unstubbed(SentCommand command, List<Expectation> stubs) {
    String problem = "No stub matches " + lineWithMethod(command);
    note(
        new AssertionError(
            problem + "\nStubs, the newest first:" + list(stubs, -1, Journal::line)));
    return problem;
  }

  /** Notes that a test's function threw, and returns what to say of it. */
  String answerThrew(SentCommand command, Throwable thrown) {
    String problem = "The answer to " + lineWithMethod(command) + " threw " + thrown;
    note(new AssertionError(problem, thrown));
    return problem;
  }

  /** Throws the first mishap, with the others suppressed. Each is thrown once. */
  synchronized void reportMishaps() {
    if (!mishaps.isEmpty()) {
      List<AssertionError> all = List.copyOf(mishaps.values());
      mishaps.clear();
      AssertionError first = new AssertionError(all.get(0).getMessage(), all.get(0).getCause());
      all.stream().skip(1).forEach(first::addSuppressed);
      throw first;
    }
  }

  private synchronized void note(AssertionError mishap) {
    if (mishaps.size() < LINES_AROUND) {
      mishaps.putIfAbsent(String.valueOf(mishap.getMessage()), mishap);
    }
  }

  private static <T> String list(List<T> items, int marked, Function<T, String> line) {
    if (items.isEmpty()) {
      return " none";
    }
    int from = Math.max(0, marked - LINES_AROUND);
    int to = Math.min(items.size(), marked + LINES_AROUND + 1);
    StringBuilder text = new StringBuilder(from > 0 ? "\n  ..." : "");
    for (int i = from; i < to; i++) {
      text.append(i == marked ? "\n> " : "\n  ").append(i + 1).append(". ");
      text.append(line.apply(items.get(i)));
    }
    return text + (to < items.size() ? "\n  ... " + items.size() + " in all" : "");
  }

  private static String lineWithMethod(SentCommand command) {
    return line(command) + "  (from " + command.method() + ")";
  }

  private static String line(Object command) {
    String text = command.toString();
    return text.length() > LONGEST_LINE ? text.substring(0, LONGEST_LINE) + "..." : text;
  }
}
