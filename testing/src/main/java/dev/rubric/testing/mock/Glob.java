package dev.rubric.testing.mock;

/** The patterns of PSUBSCRIBE: {@code *}, {@code ?}, {@code [^a-z]} and the backslash. */
final class Glob {
  private Glob() {}

  static boolean matches(String pattern, String text) {
    int at = 0;
    int afterStar = -1;
    int starEnd = 0;
    for (int i = 0; i < text.length(); ) {
      if (pattern.startsWith("*", at)) {
        afterStar = ++at;
        starEnd = i;
        continue;
      }
      at = at < pattern.length() ? past(pattern, at, text.charAt(i)) : -1;
      if (at >= 0) {
        i++;
      } else if (afterStar >= 0) {
        at = afterStar;
        i = ++starEnd;
      } else {
        return false;
      }
    }
    return pattern.chars().skip(at).allMatch(c -> c == '*');
  }

  /** Returns where the element that starts here ends, or -1 if it does not take the char. */
  private static int past(String pattern, int start, char c) {
    char first = pattern.charAt(start);
    if (first == '[') {
      return pastClass(pattern, start + 1, c);
    }
    int literal = first == '\\' && start + 1 < pattern.length() ? start + 1 : start;
    return first == '?' || pattern.charAt(literal) == c ? literal + 1 : -1;
  }

  private static int pastClass(String pattern, int start, char c) {
    boolean negated = pattern.startsWith("^", start);
    boolean found = false;
    int at = negated ? start + 1 : start;
    for (; at < pattern.length() && pattern.charAt(at) != ']'; at++) {
      char from = pattern.charAt(at);
      char to = from;
      if (from == '\\' && at + 1 < pattern.length()) {
        from = pattern.charAt(++at);
        to = from;
      } else if (pattern.startsWith("-", at + 1) && at + 2 < pattern.length()) {
        at += 2;
        to = pattern.charAt(at);
      }
      found |= Math.min(from, to) <= c && c <= Math.max(from, to);
    }
    return found != negated ? at + 1 : -1;
  }
}
