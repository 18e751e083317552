package dev.rubric.processor.check;

import dev.rubric.processor.read.Command;
import dev.rubric.processor.replies.Shape;
import dev.rubric.processor.report.Report;
import dev.rubric.processor.report.Tag;
import dev.rubric.processor.types.Property;
import dev.rubric.processor.types.Scalar;
import dev.rubric.processor.types.TypeSolver;
import dev.rubric.processor.types.ValueType;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Whether a type can hold a reply, by the rules of the runtime's decoders. What is stored is not
 * known, so a string fits any plain value. A type that is not named here fits anything.
 */
final class Fit {
  private final Command command;
  private final TypeSolver solver;
  private final Report report;
  private String subject = "";

  Fit(Command command, TypeSolver solver, Report report) {
    this.command = command;
    this.solver = solver;
    this.report = report;
  }

  /** Returns whether the type fits, and reports the first part of it that does not. */
  boolean whole(ValueType type, Shape shape, boolean byField) {
    if (byField && shape instanceof Shape.ListOf values) {
      Shape found = values.element().present();
      return fits(type, new Shape.MapOf(Shape.Scalar.STRING, found, Shape.Layout.FLAT));
    }
    return fits(type, shape);
  }

  private boolean fits(ValueType type, Shape shape) {
    if (shape instanceof Shape.Maybe maybe) {
      return fits(type, maybe.value()) && holdsNil(type, maybe);
    } else if (shape == Shape.Scalar.ANY) {
      return true;
    } else if (type instanceof ValueType.OptionalOf optional) {
      return fits(optional.value(), shape);
    } else if (type instanceof ValueType.Plain || type instanceof ValueType.EnumOf) {
      return (shape instanceof Shape.Scalar scalar && Words.holds(type, scalar))
          || misfit(type, shape, Words.advice(shape));
    } else if (type instanceof ValueType.Many many) {
      return many(many, shape);
    } else if (type instanceof ValueType.MapOf map) {
      return map(map, shape);
    } else if (type instanceof ValueType.ScoredOf scored) {
      return scored(scored, shape);
    } else if (type instanceof ValueType.EntryOf entry) {
      return entry(entry, shape);
    } else if (type instanceof ValueType.StreamOf scan) {
      Shape page = shape.parts().get(1);
      return fits(new ValueType.Many(scan.mirror(), scan.element()), page);
    }
    return !(type instanceof ValueType.RecordOf record) || record(record, shape);
  }

  private boolean holdsNil(ValueType type, Shape.Maybe shape) {
    if (!type.isPrimitive()) {
      return true;
    } else if (!type.is(Scalar.BOOLEAN)) {
      return refuse(
          Tag.MAY_BE_NIL, type, shape, "Box the type or use an Optional, to tell when it is nil.");
    }
    return shape.absence() != Shape.Absence.NIL_MEANS_SUCCESS
        || misfit(type, shape, "Here nil means success. Leave GET out, or use an Optional.");
  }

  private boolean many(ValueType.Many type, Shape shape) {
    ValueType element = type.element();
    if (shape instanceof Shape.Scalar) {
      return misfit(type, shape, Words.advice(shape));
    } else if (element instanceof ValueType.ScoredOf scored) {
      return scored(scored, shape);
    } else if (shape.isPairs() && !element.unwrapped().isWord()) {
      return fits(element, new Shape.Tuple(shape.parts(), 2));
    }
    for (Shape part : shape.parts()) {
      if (!fits(element, part)) {
        return false;
      }
    }
    return true;
  }

  private boolean scored(ValueType.ScoredOf type, Shape shape) {
    List<Shape> pair = pair(shape);
    if (!pair.isEmpty()
        && pair.get(1).present() instanceof Shape.Scalar score
        && score.mayBeNumber()) {
      return fits(type.member(), pair.get(0));
    }
    return misfit(type, shape, unpaired(shape));
  }

  private boolean map(ValueType.MapOf type, Shape shape) {
    List<Shape> pair = pair(shape);
    return pair.isEmpty()
        ? misfit(type, shape, unpaired(shape))
        : fits(type.key(), pair.get(0)) && fits(type.value(), pair.get(1));
  }

  private boolean entry(ValueType.EntryOf type, Shape shape) {
    List<Shape> pair = shape.parts();
    return (pair.size() != 2 || shape.isPairs())
        ? misfit(type, shape, "It is not one pair. " + Words.advice(shape))
        : fits(type.key(), pair.get(0)) && fits(type.value(), pair.get(1));
  }

  /** Returns the two halves of the reply's pairs, or nothing if it is not made of pairs. */
  private List<Shape> pair(Shape shape) {
    Shape each = shape;
    if (shape instanceof Shape.ListOf list) {
      each = list.element().present();
      // SORT gives a value for each of its GETs, so two make a run of pairs.
      if (each == Shape.Scalar.ANY || command.match().mayHave("GET")) {
        return List.of(each, each);
      }
    }
    return each.parts().size() == 2 ? each.parts() : List.of();
  }

  private String unpaired(Shape shape) {
    Set<String> options =
        command.match().command().orElseThrow().syntax().keywords().collect(Collectors.toSet());
    for (String option : List.of("WITHSCORES", "WITHVALUES")) {
      if (options.contains(option) && !command.match().mayHave(option)) {
        return "Add " + option + " to get pairs.";
      }
    }
    return (shape instanceof Shape.Scalar ? "" : "It is not made of pairs. ") + Words.advice(shape);
  }

  private boolean record(ValueType.RecordOf type, Shape shape) {
    List<Property> components = solver.components(type);
    List<Shape> parts = shape.parts();
    if (shape instanceof Shape.Scalar) {
      return misfit(
          type,
          shape,
          Words.advice(shape)
              + " A record takes one string only with @Json or @Encoded, and the replies of several"
              + " commands only with a component for each.");
    } else if (shape instanceof Shape.SetOf) {
      return misfit(type, shape, "A set has no order to fill components by. Use a Set.");
    }
    int filled = components.size();
    if (shape instanceof Shape.Tuple || shape instanceof Shape.StreamEntry) {
      int required = shape instanceof Shape.Tuple tuple ? tuple.required() : parts.size();
      filled = Math.min(filled, parts.size());
      if (filled < required
          || components.stream().skip(filled).anyMatch(extra -> extra.type().isPrimitive())) {
        return misfit(type, shape, "Give the record " + parts.size() + " components, in order.");
      }
    }
    boolean byName = shape instanceof Shape.MapOf map && map.hasNames();
    String outer = subject;
    for (int i = 0; i < filled; i++) {
      subject = type.name() + "." + components.get(i).name() + ", of type ";
      if (!fits(components.get(i).type(), parts.get(byName ? 1 : i % parts.size()))) {
        return false;
      }
    }
    subject = outer;
    return true;
  }

  private boolean misfit(ValueType type, Shape shape, String advice) {
    return refuse(Tag.WRONG_RESULT, type, shape, advice);
  }

  private boolean refuse(Tag tag, ValueType type, Shape shape, String advice) {
    report.error(
        command.site(),
        tag,
        "%s gives %s, which does not fit %s%s. %s"
            .formatted(command.match().name(), shape.describe(), subject, type.name(), advice));
    return false;
  }
}
