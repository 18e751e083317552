package dev.rubric.processor.read;

import dev.rubric.processor.grammar.Word;
import dev.rubric.processor.model.Step;
import dev.rubric.processor.report.Refusal;
import dev.rubric.processor.report.Tag;
import dev.rubric.processor.types.Property;
import dev.rubric.processor.types.TypeSolver;
import dev.rubric.processor.types.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** HMGET and its like, read into a record or a map. */
final class FieldReads {
  private FieldReads() {}

  /** Returns the fields of a bare {@code HMGET key}: the components of the record it is read as. */
  static List<Argument> impliedFields(ValueType result, TypeSolver solver) {
    return result.unwrapped() instanceof ValueType.RecordOf record
        ? solver.components(record).stream()
            .<Argument>map(component -> new Argument.Single(new Argument.Text(component.name())))
            .toList()
        : List.of();
  }

  /** Returns the step that pairs each field with its value, if the target goes by name. */
  static Optional<Step> byName(Command command, ValueType target, TypeSolver solver) {
    if (!ReplyForm.of(command.match()).perField()) {
      return Optional.empty();
    } else if (target.unwrapped() instanceof ValueType.RecordOf record) {
      checkFields(command, record, solver.components(record));
    } else if (!(target.unwrapped() instanceof ValueType.MapOf)) {
      return Optional.empty();
    }
    return Optional.of(new Step.ReplyByField());
  }

  private static void checkFields(Command command, ValueType record, List<Property> components) {
    List<String> names = components.stream().map(Property::name).toList();
    List<String> asked = new ArrayList<>();
    boolean open = false;
    for (Word word : command.match().words().stream().skip(2).toList()) {
      if (word instanceof Word.Spread) {
        open = true;
      } else if (word instanceof Word.Literal field && names.contains(field.text())) {
        asked.add(field.text());
      } else {
        throw new Refusal(
            Tag.UNMATCHED_FIELD,
            "%s fills %s by name, and %s is none of its components (%s). Name a component, or return a List or Map."
                .formatted(command.name(), record.name(), word, String.join(", ", names)));
      }
    }
    for (Property component : components) {
      if (!open && component.type().isPrimitive() && !asked.contains(component.name())) {
        throw new Refusal(
            Tag.UNMATCHED_FIELD,
            "%s.%s is primitive, but %s does not ask for it. Add the field, or box its type."
                .formatted(record.name(), component.name(), command.name()));
      }
    }
  }
}
