package dev.rubric.processor.grammar;

import dev.rubric.processor.catalog.Role;
import java.math.BigInteger;
import java.util.regex.Pattern;

/** The text that servers take for each role. Where versions differ, the most lenient counts. */
final class Literals {
  private static final String FLOAT =
      "[-+]?(INF(INITY)?|(\\d++\\.?\\d*+|\\.\\d++)(E[-+]?\\d++)?|0X[\\dA-F.]++(P[-+]?\\d++)?)";
  private static final String ID = "\\s*+\\+?\\d++(-(\\s*+\\+?\\d++|\\*))?|[-+$>*]";
  private static final Pattern INTEGER = Pattern.compile("0|-?[1-9]\\d{0,19}");
  private static final Pattern COUNT = Pattern.compile("0|[1-9]\\d{0,9}");
  private static final Pattern DOUBLE = pattern(FLOAT);
  private static final Pattern SCORE_BOUND = pattern("\\(?(\\s*+" + FLOAT + ")?");
  private static final Pattern LEX_BOUND = pattern("[-+]|[(\\[].*");
  private static final Pattern STREAM_ID = pattern(ID);
  private static final Pattern STREAM_BOUND = pattern("\\(?(" + ID + ")");
  private static final Pattern CURSOR = pattern("\\s*+[-+]?\\d*+");

  private Literals() {}

  static boolean fits(Role role, String text) {
    return switch (role) {
      case INTEGER -> isInteger(text);
      case COUNT -> COUNT.matcher(text).matches();
      case BIT_OFFSET -> isInteger(text.startsWith("#") ? text.substring(1) : text);
      case DOUBLE, SCORE, BLOCK_S -> DOUBLE.matcher(text).matches();
      case SCORE_BOUND -> SCORE_BOUND.matcher(text).matches();
      case LEX_BOUND -> LEX_BOUND.matcher(text).matches();
      case STREAM_ID -> STREAM_ID.matcher(text).matches();
      case STREAM_BOUND -> STREAM_BOUND.matcher(text).matches();
      case CURSOR -> CURSOR.matcher(text).matches();
      default -> role.time().isEmpty() || isInteger(text);
    };
  }

  /** Whether any text will do. */
  static boolean isFree(Role role) {
    return fits(role, "text");
  }

  static String describe(Role role) {
    return switch (role) {
      case INTEGER, COUNT, CURSOR -> "an integer";
      case BIT_OFFSET -> "an integer, alone or after #";
      case DOUBLE, SCORE -> "a number";
      case BLOCK_S -> "a number of seconds";
      case SCORE_BOUND -> "a number, alone or after (, or -inf or +inf";
      case LEX_BOUND -> "text after [ or (, or - or +";
      case STREAM_ID, STREAM_BOUND -> "a stream id such as 1700000000000-0";
      default -> role.time().map(Literals::describe).orElse("a value");
    };
  }

  private static String describe(Role.Time time) {
    return (time.absolute() ? "a Unix time in whole " : "a whole number of ")
        + Units.name(time.unit());
  }

  /** An array's index is unsigned, so any 64 bits will do. */
  private static boolean isInteger(String text) {
    return INTEGER.matcher(text).matches() && new BigInteger(text).bitLength() <= Long.SIZE;
  }

  private static Pattern pattern(String regex) {
    return Pattern.compile(regex, Pattern.CASE_INSENSITIVE | Pattern.DOTALL);
  }
}
