package dev.rubric.processor.check;

import dev.rubric.processor.grammar.Word;
import dev.rubric.processor.model.Expr;
import dev.rubric.processor.read.Argument;
import dev.rubric.processor.read.Call;
import dev.rubric.processor.read.Command;
import dev.rubric.processor.read.Reading;
import dev.rubric.processor.read.Ref;
import dev.rubric.processor.report.Report;
import dev.rubric.processor.report.Tag;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Refuses to save a record where readers could see an old value in place of a null component. */
final class RecordWrites {
  private RecordWrites() {}

  static void check(Reading reading, Call.Commands call, Report report) {
    boolean atomic = reading.method().policy().atomic();
    for (int i = 0; i < call.commands().size(); i++) {
      Command command = call.commands().get(i);
      String problem =
          switch (command.name()) {
            case "HSET", "HMSET" ->
                atomic
                    ? null
                    : "with atomic = false its old field would be deleted in a second step, which"
                        + " readers can come between. Remove atomic = false";
            case "HSETEX" ->
                "HSETEX would leave its old field in place. Use {\"HSET ...\", \"HEXPIRE ...\"} or"
                    + " {\"DEL ...\", \"HSETEX ...\"}";
            default -> null;
          };
      Ref component = problem == null ? null : nullable(command.arguments());
      if (component != null && !startsEmpty(call.commands(), i)) {
        report.error(
            command.site(),
            Tag.STALE_FIELDS,
            "%s may be null, and %s, or name each field, as in: name <user.name>."
                .formatted(component.name(), problem));
      }
    }
  }

  private static boolean startsEmpty(List<Command> commands, int index) {
    Word key = Keys.of(commands.get(index)).get(0);
    for (Command earlier : commands.subList(0, index)) {
      if (Keys.replacedBy(earlier).contains(key)) {
        return true;
      }
    }
    return false;
  }

  private static @Nullable Ref nullable(List<Argument> arguments) {
    for (Argument argument : arguments) {
      Ref found = null;
      if (argument instanceof Argument.Clause clause) {
        found = nullable(clause.arguments());
      } else if (argument instanceof Argument.Fields fields) {
        found =
            fields.values().values().stream()
                .filter(value -> !value.type().isPrimitive() || isOptionalNumber(value))
                .findFirst()
                .orElse(null);
      }
      if (found != null) {
        return found;
      }
    }
    return null;
  }

  private static boolean isOptionalNumber(Ref value) {
    return value.expr() instanceof Expr.OfComponents;
  }
}
