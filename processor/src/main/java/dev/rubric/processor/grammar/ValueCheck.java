package dev.rubric.processor.grammar;

import dev.rubric.processor.catalog.Role;
import dev.rubric.processor.grammar.Problem.Kind;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;

/** Checks what a word holds against what the server reads in its position. */
final class ValueCheck {
  private ValueCheck() {}

  static Optional<Problem> literal(String command, Binding binding) {
    if (Literals.isFree(binding.role())) {
      return Optional.empty();
    }
    Word word = binding.word();
    boolean known =
        word instanceof Word.Literal
            || (word instanceof Word.Mixed && holes(word).stream().allMatch(ValueCheck::isNumber));
    boolean fits =
        Literals.fits(binding.role(), sample(word, "1"))
            || (!known && mayFit(binding.role(), word));
    return fits
        ? Optional.empty()
        : binding.problem(
            Kind.BAD_LITERAL,
            "%s cannot be %s, which is %s."
                .formatted(word, binding.describe(command), Literals.describe(binding.role())));
  }

  static Optional<Problem> types(String command, Binding binding) {
    Role role = binding.role();
    if (Literals.isFree(role) || (role == Role.LEX_BOUND && binding.word() instanceof Word.Mixed)) {
      return Optional.empty();
    }
    for (Word.Hole hole : holes(binding.word())) {
      Optional<Problem> problem = Optional.empty();
      if (hole.hint().isTime() && role != Role.LEX_BOUND) {
        problem = Units.check(command, binding, hole);
      } else if (!fits(role, hole.hint().kind())) {
        problem =
            binding.problem(
                Kind.WRONG_ARGUMENT_TYPE,
                "%s is %s, but %s is %s. Check the order of the arguments, or change the type."
                    .formatted(
                        hole,
                        describe(hole.hint().kind()),
                        binding.describe(command),
                        Literals.describe(role)));
      }
      if (problem.isPresent()) {
        return problem;
      }
    }
    return Optional.empty();
  }

  /** Whether the word is made of nothing but holes for text, and so could spell a keyword. */
  static boolean maySpellWord(Word word) {
    return parts(word).stream()
        .allMatch(
            part ->
                part instanceof Word.Hole hole
                    && EnumSet.of(Hint.Kind.TEXT, Hint.Kind.BYTES, Hint.Kind.UNKNOWN)
                        .contains(hole.hint().kind()));
  }

  private static boolean fits(Role role, Hint.Kind kind) {
    return switch (kind) {
      case UNKNOWN -> true;
      case INTEGER -> role != Role.LEX_BOUND;
      case DECIMAL -> Literals.fits(role, "1.5");
      case BOOLEAN -> role == Role.INTEGER;
      case TEXT, BYTES ->
          switch (role) {
            case SCORE_BOUND, LEX_BOUND, STREAM_ID, STREAM_BOUND, CURSOR, BIT_OFFSET -> true;
            default -> false;
          };
      case ENUM, DURATION, INSTANT -> false;
    };
  }

  /** Text in a hole can supply a bound's opening bracket, or nothing at all. */
  private static boolean mayFit(Role role, Word word) {
    return !(word instanceof Word.Mixed)
        || Literals.fits(role, sample(word, "["))
        || Literals.fits(role, sample(word, ""));
  }

  private static boolean isNumber(Word.Hole hole) {
    return hole.hint().kind() == Hint.Kind.INTEGER || hole.hint().kind() == Hint.Kind.DECIMAL;
  }

  private static String sample(Word word, String filler) {
    StringBuilder sample = new StringBuilder();
    for (Word part : parts(word)) {
      sample.append(part instanceof Word.Literal literal ? literal.text() : filler);
    }
    return sample.toString();
  }

  static List<Word.Hole> holes(Word word) {
    List<Word.Hole> holes = new ArrayList<>();
    for (Word part : parts(word)) {
      if (part instanceof Word.Hole hole) {
        holes.add(hole);
      } else if (part instanceof Word.Count count) {
        holes.add(new Word.Hole("#" + count.name(), Hint.INTEGER));
      }
    }
    return holes;
  }

  private static List<Word> parts(Word word) {
    return word instanceof Word.Mixed mixed ? mixed.parts() : List.of(word);
  }

  private static String describe(Hint.Kind kind) {
    return switch (kind) {
      case TEXT -> "text";
      case BYTES -> "bytes";
      case INTEGER -> "an integer";
      case DECIMAL -> "a fractional number";
      case BOOLEAN -> "a boolean";
      case DURATION, INSTANT -> "a time";
      case ENUM -> "an enum";
      case UNKNOWN -> "a value";
    };
  }
}
