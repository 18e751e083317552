package dev.rubric.processor.read;

import dev.rubric.processor.grammar.Hint;
import dev.rubric.processor.grammar.Word;
import dev.rubric.processor.types.Scalar;
import dev.rubric.processor.types.ValueType;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.ElementKind;

/** Describes arguments to the grammar, which knows no Java types. */
public final class GrammarWords {
  private GrammarWords() {}

  public static List<Word> of(List<? extends Argument> arguments) {
    List<Word> words = new ArrayList<>();
    for (Argument argument : arguments) {
      words.add(word(argument));
    }
    return words;
  }

  private static Word word(Argument argument) {
    if (argument instanceof Argument.Clause clause) {
      return new Word.Clause(of(clause.arguments()));
    } else if (argument instanceof Argument.Repeated repeated) {
      return new Word.Spread(repeated.source().name(), of(repeated.group()));
    } else if (argument instanceof Argument.Fields fields) {
      String name = fields.source().name();
      return new Word.Spread(
          name, List.of(new Word.Hole(name, Hint.TEXT), new Word.Hole(name, Hint.UNKNOWN)));
    }
    List<Word> parts = new ArrayList<>();
    for (Argument.Fragment fragment : ((Argument.Single) argument).fragments()) {
      parts.add(part(fragment));
    }
    return switch (parts.size()) {
      case 0 -> new Word.Literal("");
      case 1 -> parts.get(0);
      default -> new Word.Mixed(parts);
    };
  }

  private static Word part(Argument.Fragment fragment) {
    if (fragment instanceof Argument.Hole hole) {
      Hint hint = hint(hole.ref().type());
      return new Word.Hole(
          hole.placeholder().name(),
          hole.placeholder().unit().map(unit -> hint.in(unit.timeUnit())).orElse(hint));
    }
    return fragment instanceof Argument.Count count
        ? new Word.Count(count.source().name())
        : new Word.Literal(((Argument.Text) fragment).text());
  }

  private static Hint hint(ValueType type) {
    if (type instanceof ValueType.EnumOf enumeration) {
      List<String> constants =
          enumeration.mirror().asElement().getEnclosedElements().stream()
              .filter(member -> member.getKind() == ElementKind.ENUM_CONSTANT)
              .map(constant -> constant.getSimpleName().toString())
              .toList();
      return constants.isEmpty() ? Hint.TEXT : Hint.ofEnum(constants);
    }
    if (!(type instanceof ValueType.Plain plain)) {
      return type instanceof ValueType.RangeOf ? Hint.UNKNOWN : Hint.BYTES;
    }
    Scalar scalar = plain.scalar();
    return switch (scalar) {
      case BYTES -> Hint.BYTES;
      case BOOLEAN -> Hint.BOOLEAN;
      case DURATION -> Hint.DURATION;
      case INSTANT -> Hint.INSTANT;
      default -> scalar.isInteger() ? Hint.INTEGER : scalar.isNumber() ? Hint.DECIMAL : Hint.TEXT;
    };
  }
}
