package dev.rubric.processor.read;

import dev.rubric.processor.catalog.Role;
import dev.rubric.processor.model.Encoding;
import dev.rubric.processor.model.Expr;
import dev.rubric.processor.model.Step;
import dev.rubric.processor.report.Refusal;
import dev.rubric.processor.report.Tag;
import dev.rubric.processor.template.Placeholder;
import dev.rubric.processor.template.Unit;
import dev.rubric.processor.types.Scalar;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Turns the arguments of one command, now that their positions are known, into steps. */
final class Steps {
  private final Position.Lookup positions;
  private int index;

  private Steps(Position.Lookup positions, int firstIndex) {
    this.positions = positions;
    this.index = firstIndex;
  }

  static List<Step> of(List<Argument> arguments, int firstIndex, Position.Lookup positions) {
    return new Steps(positions, firstIndex).block(arguments, Set.of());
  }

  /** Takes the tests that are known to hold, whose values need no second look. */
  private List<Step> block(List<Argument> arguments, Set<Expr> tested) {
    Set<Expr> known = new HashSet<>(tested);
    List<Step> steps = new ArrayList<>();
    for (Argument argument : arguments) {
      if (argument instanceof Argument.Clause clause) {
        Set<Expr> inside = new HashSet<>(known);
        inside.addAll(clause.conditions());
        steps.add(new Step.When(clause.conditions(), block(clause.arguments(), inside)));
        continue;
      }
      if (argument instanceof Argument.Repeated repeated) {
        repeat(repeated, known, steps);
      } else if (argument instanceof Argument.Fields fields) {
        fields(fields, known, steps);
      } else {
        requireUnitsUsed(List.of((Argument.Single) argument));
        word((Argument.Single) argument, positions.at(index, 0), known, steps);
      }
      index++;
    }
    return steps;
  }

  private void repeat(Argument.Repeated repeated, Set<Expr> known, List<Step> steps) {
    requireUnitsUsed(repeated.group());
    require(repeated.source(), known, steps);
    Set<Expr> inside = new HashSet<>(known);
    List<Step> body = new ArrayList<>();
    for (int member = 0; member < repeated.group().size(); member++) {
      word(repeated.group().get(member), positions.at(index, member), inside, body);
    }
    steps.add(new Step.Loop(repeated.items(), body));
  }

  private void fields(Argument.Fields fields, Set<Expr> known, List<Step> steps) {
    if (positions.at(index, 0).role().routes() || positions.at(index, 1).role().routes()) {
      throw new Refusal(
          Tag.INVALID_SPREAD,
          fields.source().name()
              + " is a record, whose names and values cannot be keys. Name each component.");
    }
    require(fields.source(), known, steps);
    fields
        .values()
        .forEach(
            (name, ref) ->
                steps.add(new Step.Field(name, value(Encodings.stored(ref.type()), ref))));
  }

  private static void word(
      Argument.Single word, Position position, Set<Expr> known, List<Step> steps) {
    List<Step.Piece> pieces = new ArrayList<>();
    for (Argument.Fragment fragment : word.fragments()) {
      if (fragment instanceof Argument.Hole hole) {
        Ref ref = hole.ref();
        ref.passed().forEach(owner -> require(owner, known, steps));
        Encoding encoding = Encodings.of(hole, position, word.fragments().size() == 1);
        pieces.add(value(encoding, ref));
      } else if (fragment instanceof Argument.Count count) {
        require(count.source(), known, steps);
        Encoding encoding = new Encoding.Constant(Scalar.INT, Scalar.INT.name());
        pieces.add(new Step.Value(encoding, count.size(), true, count.source().name()));
      } else {
        pieces.add(new Step.Text(((Argument.Text) fragment).text()));
      }
    }
    Role role = position.role();
    steps.add(new Step.Add(role.routes(), pieces.isEmpty() ? List.of(new Step.Text("")) : pieces));
    role.time()
        .filter(time -> time.purpose() == Role.Purpose.BLOCK)
        .ifPresent(time -> steps.add(new Step.Blocks(Unit.of(time.unit()))));
  }

  private static Step.Value value(Encoding encoding, Ref ref) {
    return new Step.Value(encoding, ref.expr(), ref.type().isPrimitive(), ref.name());
  }

  private static void require(Ref ref, Set<Expr> known, List<Step> steps) {
    ref.passed().forEach(owner -> require(owner, known, steps));
    if (ref.mayBeNull() && known.add(new Expr.NotNull(ref.expr()))) {
      steps.add(new Step.Require(ref.expr(), ref.name()));
    }
  }

  /** The unit of a spread is for those words of its group that are times. */
  private static void requireUnitsUsed(List<Argument.Single> group) {
    Map<Placeholder, Boolean> used = new LinkedHashMap<>();
    for (Argument.Single word : group) {
      for (Argument.Fragment fragment : word.fragments()) {
        if (fragment instanceof Argument.Hole hole && hole.placeholder().unit().isPresent()) {
          used.merge(
              hole.placeholder(), Encodings.takesUnit(hole.ref().type()), Boolean::logicalOr);
        }
      }
    }
    used.forEach(
        (placeholder, isUsed) -> {
          if (!isUsed) {
            throw new Refusal(
                Tag.WRONG_UNIT,
                placeholder + " has a unit, but is no Duration or Instant. Leave the unit out.");
          }
        });
  }
}
