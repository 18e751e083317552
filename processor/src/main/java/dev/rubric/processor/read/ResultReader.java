package dev.rubric.processor.read;

import com.google.auto.common.MoreTypes;
import dev.rubric.processor.grammar.Match;
import dev.rubric.processor.grammar.SharedConnection;
import dev.rubric.processor.model.Decoding;
import dev.rubric.processor.model.Method;
import dev.rubric.processor.replies.Shape;
import dev.rubric.processor.report.Refusal;
import dev.rubric.processor.report.Report;
import dev.rubric.processor.report.Tag;
import dev.rubric.processor.types.Codings;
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
  private final Optional<Listener> listener;

  ResultReader(TypeElement repository, Member member, TypeSolver solver, Report report) {
    this.solver = solver;
    this.decodings = new Decodings(solver, member.site(), report);
    TypeMirror returned = member.type().getReturnType();
    ValueType declared = solver.solve(returned);
    requireExact(returned);
    this.listener = Listener.of(member, solver);
    Codings codings = solver.codings();
    if (declared instanceof ValueType.FutureOf future) {
      this.type = codings.apply(member.element(), future.value());
      this.delivery = future.isMono() ? Method.Delivery.MONO : Method.Delivery.FUTURE;
    } else if (declared instanceof ValueType.StreamOf stream) {
      this.type =
          new ValueType.StreamOf(returned, codings.apply(member.element(), stream.element()));
      this.delivery = Method.Delivery.BLOCKING;
    } else {
      this.type = listener.isPresent() ? declared : codings.apply(member.element(), declared);
      this.delivery = Method.Delivery.BLOCKING;
    }
    this.mayBeNull =
        delivery == Method.Delivery.MONO
            || !Nullness.promisesResult(repository, member, delivery == Method.Delivery.FUTURE);
  }

  /** Returns the result's type, without the future around it. */
  ValueType declared() {
    return type;
  }

  /** Returns the type as a script's reply fills it. */
  ValueType type() {
    return type instanceof ValueType.Encoded encoded && encoded.coding().each()
        ? EncodedParts.ofReply(type, ReplyForm.UNKNOWN)
        : type;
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
    if (listener.isPresent()) {
      throw Listener.misdeclared();
    }
    return result(decodings.whole(type, ReplyForm.UNKNOWN, mayBeNull));
  }

  Method.Result ofCommands(List<Command> commands) {
    if (listener.isPresent()
        || commands.stream().anyMatch(each -> SharedConnection.subscribes(each.match()))) {
      return subscription(commands);
    } else if (type instanceof ValueType.StreamOf stream && delivery == Method.Delivery.BLOCKING) {
      return Scans.result(stream, commands, decodings);
    } else if (commands.size() == 1 && commands.get(0).name().equals("WATCH")) {
      return watch();
    }

    if (isPerCommand(commands)) {
      return result(decodings.perCommand((ValueType.RecordOf) type, commands));
    }
    Match match = commands.get(commands.size() - 1).match();
    // A future cannot hold a boolean, so its Boolean takes the nil of SET NX as false too.
    boolean answers =
        delivery != Method.Delivery.BLOCKING
            && type.is(Scalar.BOOLEAN)
            && ReplyForm.of(match).shape() == Shape.Scalar.OK;
    Decoding last = decodings.of(type, match, mayBeNull && !answers);
    boolean alone = commands.size() == 1 || type instanceof ValueType.Nothing;
    return result(alone ? last : new Decoding.Combined("last", last));
  }

  /** Returns for each command the type that its reply is read as, or nothing if it is dropped. */
  List<Optional<ValueType>> targets(List<Command> commands) {
    List<Optional<ValueType>> targets = new ArrayList<>();
    if (isPerCommand(commands)) {
      for (Property component : solver.components((ValueType.RecordOf) type)) {
        targets.add(target(component.type(), commands.get(targets.size())));
      }
    } else {
      targets.addAll(Collections.nCopies(commands.size() - 1, Optional.empty()));
      targets.add(target(type, commands.get(commands.size() - 1)));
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

  private Method.Result subscription(List<Command> commands) {
    if (listener.isEmpty()
        || commands.size() > 1
        || !SharedConnection.subscribes(commands.get(0).match())) {
      throw Listener.misdeclared();
    }
    ValueType message = listener.get().message();
    return new Method.Result(
        Method.Delivery.SUBSCRIPTION,
        decodings.whole(message, ReplyForm.UNKNOWN, false),
        listener.map(Listener::name));
  }

  private Method.Result watch() {
    if (type.mirror().getKind() != TypeKind.VOID) {
      throw new Refusal(
          Tag.BAD_WATCH,
          "WATCH has no result, and runs on the thread of its transaction. Return void.");
    }
    return new Method.Result(Method.Delivery.WATCH, decodings.whole(type, ReplyForm.UNKNOWN, true));
  }

  private Method.Result result(Decoding decoding) {
    return new Method.Result(delivery, decoding);
  }

  private Optional<ValueType> target(ValueType value, Command command) {
    if (value instanceof ValueType.Nothing || listener.isPresent()) {
      return Optional.empty();
    } else if (Decodings.isOneStream(value, command.match())) {
      // The reply is a map all the same, whose one key is dropped.
      return Optional.of(
          new ValueType.MapOf(value.mirror(), new ValueType.Raw(value.mirror()), value));
    }
    return Optional.of(
        value.unwrapped() instanceof ValueType.Encoded
            ? EncodedParts.ofReply(value, ReplyForm.of(command.match()))
            : value);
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
