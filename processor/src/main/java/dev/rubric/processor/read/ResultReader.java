package dev.rubric.processor.read;

import com.google.auto.common.MoreTypes;
import dev.rubric.processor.model.Decoding;
import dev.rubric.processor.model.Method;
import dev.rubric.processor.replies.Shape;
import dev.rubric.processor.report.Refusal;
import dev.rubric.processor.report.Report;
import dev.rubric.processor.report.Tag;
import dev.rubric.processor.types.Property;
import dev.rubric.processor.types.Scalar;
import dev.rubric.processor.types.TypeNames;
import dev.rubric.processor.types.TypeSolver;
import dev.rubric.processor.types.ValueType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Reads a method's result, and knows which command's reply goes where. */
final class ResultReader {
  private final TypeSolver solver;
  private final Decodings decodings;
  private final ValueType type;
  private final Method.Delivery delivery;
  private final boolean mayBeNull;

  ResultReader(TypeElement repository, Member member, TypeSolver solver, Report report) {
    this.solver = solver;
    this.decodings = new Decodings(solver, member.site(), report);
    TypeMirror returned = member.type().getReturnType();
    ValueType declared = solver.solve(returned);
    requireExact(returned);
    if (declared instanceof ValueType.FutureOf future) {
      this.type = future.value();
      this.delivery = future.isMono() ? Method.Delivery.MONO : Method.Delivery.FUTURE;
    } else {
      this.type = declared;
      this.delivery = Method.Delivery.BLOCKING;
    }
    this.mayBeNull =
        delivery == Method.Delivery.MONO
            || !Nullness.promisesResult(repository, member, delivery == Method.Delivery.FUTURE);
  }

  /** Returns the result's type, without the future around it. */
  ValueType type() {
    return type;
  }

  /** Returns the record that a command's reply would fill, before the commands are known. */
  ValueType likelyTarget(int command, int commands) {
    if (commands > 1 && type instanceof ValueType.RecordOf record) {
      List<Property> components = solver.components(record);
      if (components.size() == commands && !components.get(command).type().unwrapped().isWord()) {
        return components.get(command).type();
      }
    }
    return type;
  }

  Method.Result ofScript() {
    return result(decodings.whole(type, ReplyForm.UNKNOWN, mayBeNull));
  }

  Method.Result ofCommands(List<Command> commands) {
    if (type instanceof ValueType.StreamOf stream && delivery == Method.Delivery.BLOCKING) {
      return Scans.result(stream, commands, decodings);
    } else if (commands.size() == 1 && commands.get(0).name().equals("WATCH")) {
      return watch();
    }
    List<ReplyForm> forms = commands.stream().map(each -> ReplyForm.of(each.match())).toList();
    if (isPerCommand(commands)) {
      return result(decodings.perCommand((ValueType.RecordOf) type, forms));
    }
    ReplyForm form = forms.get(forms.size() - 1);
    // A future cannot hold a boolean, so its Boolean takes the nil of SET NX as false too.
    boolean answers =
        delivery != Method.Delivery.BLOCKING
            && type.is(Scalar.BOOLEAN)
            && form.shape() == Shape.Scalar.OK;
    Decoding last = decodings.whole(type, form, mayBeNull && !answers);
    boolean alone = commands.size() == 1 || type instanceof ValueType.Nothing;
    return result(alone ? last : new Decoding.Combined("last", last));
  }

  /** Returns for each command the type that its reply is read as, or nothing if it is dropped. */
  List<Optional<ValueType>> targets(List<Command> commands) {
    List<Optional<ValueType>> targets = new ArrayList<>();
    if (isPerCommand(commands)) {
      solver.components((ValueType.RecordOf) type).forEach(each -> targets.add(used(each.type())));
    } else {
      targets.addAll(Collections.nCopies(commands.size() - 1, Optional.empty()));
      targets.add(used(type));
    }
    return targets;
  }

  /**
   * A last command that gives a hash cannot fill a component of one word, so it fills the record.
   */
  private boolean isPerCommand(List<Command> commands) {
    if (commands.size() == 1 || !(type instanceof ValueType.RecordOf record)) {
      return false;
    }
    List<Property> components = solver.components(record);
    int last = commands.size() - 1;
    return components.size() == commands.size()
        && !(ReplyForm.of(commands.get(last).match()).namesComponents()
            && components.get(last).type().unwrapped().isWord());
  }

  private Method.Result watch() {
    if (type.mirror().getKind() != TypeKind.VOID) {
      throw new Refusal(
          Tag.BAD_WATCH,
          "WATCH has no result, and runs on the thread of its transaction. Return void.");
    }
    return new Method.Result(
        Method.Delivery.WATCH,
        Decodings.boxed(type),
        decodings.whole(type, ReplyForm.UNKNOWN, true));
  }

  private Method.Result result(Decoding decoding) {
    return new Method.Result(delivery, Decodings.boxed(type), decoding);
  }

  private static Optional<ValueType> used(ValueType type) {
    return type instanceof ValueType.Nothing ? Optional.empty() : Optional.of(type);
  }

  private static void requireExact(TypeMirror type) {
    if (type.getKind() == TypeKind.WILDCARD || type.getKind() == TypeKind.TYPEVAR) {
      throw new Refusal(
          Tag.UNSUPPORTED_RESULT,
          "The result holds "
              + TypeNames.simple(type)
              + ", but the declared type picks the decoder. Name an exact type.");
    } else if (type.getKind() == TypeKind.DECLARED) {
      MoreTypes.asDeclared(type).getTypeArguments().forEach(ResultReader::requireExact);
    }
  }
}
