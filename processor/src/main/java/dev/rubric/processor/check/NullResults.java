package dev.rubric.processor.check;

import com.google.auto.common.MoreTypes;
import dev.rubric.processor.model.Decoding;
import dev.rubric.processor.model.Method;
import dev.rubric.processor.read.Call;
import dev.rubric.processor.read.Command;
import dev.rubric.processor.read.Context;
import dev.rubric.processor.read.Nullness;
import dev.rubric.processor.read.Reading;
import dev.rubric.processor.replies.Shape;
import dev.rubric.processor.report.Nesting;
import dev.rubric.processor.report.Tag;
import dev.rubric.processor.types.Scalar;
import dev.rubric.processor.types.ValueType;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Finds a null that a reply can put where {@code NullMarked} source promises none. */
final class NullResults {
  private final Reading reading;
  private final Command command;
  private final Context context;

  NullResults(Reading reading, Command command, Context context) {
    this.reading = reading;
    this.command = command;
    this.context = context;
  }

  /** Takes the command's place in its method, and the type that its reply is read as. */
  void check(int index, ValueType target, Shape shape, boolean byField) {
    ExecutableElement method = reading.member().element();
    if (!Nesting.together(method, context.repository()) || !Nullness.isMarked(method)) {
      return;
    }
    Method.Delivery delivery = reading.call().result().delivery();
    ValueType result = context.solver().solve(reading.member().type().getReturnType());
    TypeMirror declared = method.getReturnType();
    if (result instanceof ValueType.FutureOf future) {
      result = future.value();
      declared = firstArgument(declared);
    }
    if (result.unwrapped() instanceof ValueType.RecordOf record && fillsOneComponent()) {
      component(record, index, target, shape, byField);
    } else if (target instanceof ValueType.Many many) {
      elements(many, firstArgument(declared), shape);
    } else if ((delivery == Method.Delivery.BLOCKING || delivery == Method.Delivery.FUTURE)
        && givesNull(target, shape, byField)
        && Nullness.promisesResult(
            context.repository(), reading.member(), delivery == Method.Delivery.FUTURE)) {
      refuse("the result", target);
    }
  }

  private boolean fillsOneComponent() {
    return reading.call() instanceof Call.Commands call
        && call.commands().size() > 1
        && reading.call().result().decoding() instanceof Decoding.OfRecord;
  }

  private void component(
      ValueType.RecordOf record, int index, ValueType target, Shape shape, boolean byField) {
    TypeElement type = MoreTypes.asTypeElement(record.mirror());
    ExecutableElement accessor = type.getRecordComponents().get(index).getAccessor();
    TypeMirror declared = type.getRecordComponents().get(index).asType();
    if (givesNull(target, shape, byField)
        && Nesting.together(type, context.repository())
        && Nullness.isMarked(type)
        && declared.getKind() != TypeKind.TYPEVAR
        && !Nullness.isNullable(accessor, declared)
        && !Nullness.isNullable(accessor, accessor.getReturnType())) {
      refuse(record.name() + "." + accessor.getSimpleName(), target);
    }
  }

  /** Only a warning, since nothing throws and the caller may know that every key exists. */
  private void elements(ValueType.Many type, TypeMirror declared, Shape shape) {
    if (shape.present() instanceof Shape.ListOf list
        && list.element().present() instanceof Shape.Scalar
        && givesNull(type.element(), list.element(), false)
        && declared.getKind() != TypeKind.TYPEVAR
        && !Nullness.isNullable(reading.member().element(), declared)) {
      context
          .report()
          .warning(
              command.site(),
              Tag.NULL_ELEMENTS,
              "%s gives null for each element that is missing, but under @NullMarked %s holds none. Make the elements @Nullable or Optional."
                  .formatted(command.match().name(), type.name()));
    }
  }

  /** A Boolean that may not be null reads nil as false, which is right unless nil is success. */
  private boolean givesNull(ValueType type, Shape shape, boolean byField) {
    if (type.isPrimitive()
        || !(type.isWord() || type.isCompound() || type instanceof ValueType.EntryOf)) {
      return false;
    } else if (shape instanceof Shape.Maybe maybe) {
      return !type.is(Scalar.BOOLEAN) || maybe.absence() == Shape.Absence.NIL_MEANS_SUCCESS;
    } else if (shape instanceof Shape.Scalar scalar) {
      return scalar.isExpiry() && (type.is(Scalar.DURATION) || type.is(Scalar.INSTANT));
    }
    return byField || command.name().equals("HGETALL");
  }

  private void refuse(String what, ValueType type) {
    context
        .report()
        .error(
            command.site(),
            Tag.MAY_BE_NIL,
            "%s may find nothing, but under @NullMarked %s is never null. Use Optional<%s>, or add @Nullable."
                .formatted(command.match().name(), what, type.name()));
  }

  private static TypeMirror firstArgument(TypeMirror type) {
    return type.getKind() == TypeKind.DECLARED
            && !MoreTypes.asDeclared(type).getTypeArguments().isEmpty()
        ? MoreTypes.asDeclared(type).getTypeArguments().get(0)
        : type;
  }
}
