package dev.rubric.processor.read;

import com.google.auto.common.MoreTypes;
import dev.rubric.processor.report.Refusal;
import dev.rubric.processor.report.Tag;
import dev.rubric.processor.types.TypeNames;
import dev.rubric.processor.types.TypeSolver;
import dev.rubric.processor.types.ValueType;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/**
 * The parameter that takes a subscription's messages.
 *
 * @param message their type, with the codec of the parameter or the method
 */
record Listener(String name, ValueType message) {
  private static final Set<String> TYPES =
      Set.of("dev.rubric.MessageListener", "java.util.function.Consumer");

  /** Returns the listener of a method that returns a Subscription, and nothing for any other. */
  static Optional<Listener> of(Member member, TypeSolver solver) {
    if (!TypeNames.qualified(member.type().getReturnType()).equals("dev.rubric.Subscription")) {
      return Optional.empty();
    }
    List<? extends TypeMirror> types = member.type().getParameterTypes();
    int[] found =
        IntStream.range(0, types.size())
            .filter(i -> TYPES.contains(TypeNames.qualified(types.get(i))))
            .toArray();
    if (found.length != 1) {
      throw misdeclared();
    }
    ValueType message = solver.solve(messageType(MoreTypes.asDeclared(types.get(found[0]))));
    message = solver.codings().apply(member.element().getParameters().get(found[0]), message);
    message = solver.codings().apply(member.element(), message);
    if (!message.isWord() && !(message instanceof ValueType.Raw)) {
      throw new Refusal(
          Tag.BAD_LISTENER,
          "A message is one string, which cannot be read as "
              + message.name()
              + ". Use a string, number, enum, time or byte[], or add @Json or @Encoded.");
    }
    return Optional.of(new Listener(member.parameterNames().get(found[0]), message));
  }

  static Refusal misdeclared() {
    return new Refusal(
        Tag.BAD_LISTENER,
        "A subscription is one SUBSCRIBE, PSUBSCRIBE or SSUBSCRIBE, on a method that takes one MessageListener<T> or Consumer<T> of an exact T and returns Subscription.");
  }

  private static TypeMirror messageType(DeclaredType listener) {
    TypeMirror type =
        listener.getTypeArguments().isEmpty() ? null : listener.getTypeArguments().get(0);
    if (type != null && type.getKind() == TypeKind.WILDCARD) {
      type = MoreTypes.asWildcard(type).getSuperBound();
    }
    if (type == null || type.getKind() == TypeKind.TYPEVAR) {
      throw misdeclared();
    }
    return type;
  }
}
