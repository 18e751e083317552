package dev.rubric.processor.read;

import com.google.auto.common.MoreTypes;
import dev.rubric.processor.lua.Count;
import dev.rubric.processor.lua.ResultType;
import dev.rubric.processor.model.Decoding;
import dev.rubric.processor.types.Property;
import dev.rubric.processor.types.Scalar;
import dev.rubric.processor.types.TypeSolver;
import dev.rubric.processor.types.ValueType;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;

/** Describes a method to the Lua checker, which knows no Java types. */
final class Signatures {
  private Signatures() {}

  /** Returns how many words the arguments make. */
  static Count count(List<Argument> arguments) {
    int least = 0;
    int optional = 0;
    boolean bounded = true;
    for (Argument argument : arguments) {
      if (argument instanceof Argument.Single) {
        least++;
      } else if (argument instanceof Argument.Clause clause) {
        Count inner = count(clause.arguments());
        bounded &= inner.isBounded();
        optional += inner.isBounded() ? inner.max() : 0;
      } else {
        bounded = false;
      }
    }
    return bounded ? new Count(least, least + optional) : Count.atLeast(least);
  }

  /** Describes a result. Its decoder shows whether nil throws. */
  static ResultType result(ValueType type, Decoding decoding, TypeSolver solver) {
    ResultType present = present(type, solver);
    return decoding instanceof Decoding.Combined combined && combined.factory().equals("nullable")
        ? present.orNull()
        : present;
  }

  private static ResultType present(ValueType type, TypeSolver solver) {
    if (type instanceof ValueType.Nothing) {
      return ResultType.VOID;
    } else if (type instanceof ValueType.Plain plain) {
      return scalar(plain.scalar());
    } else if (type instanceof ValueType.OptionalOf optional) {
      return present(optional.value(), solver).orNull();
    } else if (type instanceof ValueType.EnumOf) {
      return ResultType.oneOf(constants(type));
    } else if (type instanceof ValueType.Many many && many.element().isWord()) {
      return ResultType.listOf(part(many.element(), solver));
    } else if (type instanceof ValueType.Many many && !many.element().isCompound()) {
      return ResultType.listOf(ResultType.ANYTHING);
    } else if (type instanceof ValueType.RecordOf record) {
      List<ResultType> components = new ArrayList<>();
      for (Property component : solver.components(record)) {
        components.add(part(component.type(), solver));
      }
      return ResultType.tupleOf(components);
    }
    return ResultType.ANYTHING;
  }

  private static ResultType part(ValueType type, TypeSolver solver) {
    return type.isPrimitive() ? present(type, solver) : present(type, solver).orNull();
  }

  private static ResultType scalar(Scalar scalar) {
    if (scalar == Scalar.BOOLEAN) {
      return ResultType.BOOLEAN;
    } else if (scalar.isInteger()) {
      return ResultType.INTEGER;
    }
    return scalar.isNumber() ? ResultType.DECIMAL : ResultType.TEXT;
  }

  private static List<String> constants(ValueType type) {
    List<String> names = new ArrayList<>();
    for (Element member : MoreTypes.asElement(type.mirror()).getEnclosedElements()) {
      if (member.getKind() == ElementKind.ENUM_CONSTANT) {
        names.add(member.getSimpleName().toString());
      }
    }
    return names;
  }
}
