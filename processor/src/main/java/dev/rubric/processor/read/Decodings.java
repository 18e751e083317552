package dev.rubric.processor.read;

import com.google.auto.common.MoreTypes;
import dev.rubric.processor.catalog.Role;
import dev.rubric.processor.grammar.Match;
import dev.rubric.processor.grammar.Word;
import dev.rubric.processor.model.Decoding;
import dev.rubric.processor.replies.Shape;
import dev.rubric.processor.report.Refusal;
import dev.rubric.processor.report.Report;
import dev.rubric.processor.report.Site;
import dev.rubric.processor.report.Tag;
import dev.rubric.processor.types.Property;
import dev.rubric.processor.types.Scalar;
import dev.rubric.processor.types.TypeNames;
import dev.rubric.processor.types.TypeSolver;
import dev.rubric.processor.types.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.type.TypeKind;

/** Picks the decoder for a type by composing small rules. */
final class Decodings {
  private static final int MAX_RECORD_DEPTH = 8;

  private final TypeSolver solver;
  private final Site site;
  private final Report report;
  private int recordDepth;

  Decodings(TypeSolver solver, Site site, Report report) {
    this.solver = solver;
    this.site = site;
    this.report = report;
  }

  /** Returns the decoder of a whole reply. Unless it may be null, an absent value is refused. */
  Decoding whole(ValueType declared, ReplyForm form, boolean mayBeNull) {
    ValueType type = EncodedParts.ofReply(declared, form);
    Decoding decoding = mayBeNull ? orNull(type, form) : present(type, form);
    return isPairByPosition(type, form) ? new Decoding.Combined("flat", decoding) : decoding;
  }

  /** Returns the decoder of a command's reply. */
  Decoding of(ValueType type, Match match, boolean mayBeNull) {
    ReplyForm form = ReplyForm.of(match);
    return isOneStream(type, match)
        ? new Decoding.Combined("onlyStream", present(type, form.value()))
        : whole(type, form, mayBeNull);
  }

  /** Returns whether a list takes the entries of the only stream that a command reads. */
  static boolean isOneStream(ValueType type, Match match) {
    if (!match.name().startsWith("XREAD")
        || !(type instanceof ValueType.Many many
            && many.element() instanceof ValueType.RecordOf entry
            && entry.isStreamEntry())) {
      return false;
    }
    List<Word> words = match.words();
    List<Word> keys =
        IntStream.range(0, words.size())
            .filter(i -> match.role(i) == Role.KEY)
            .mapToObj(words::get)
            .toList();
    if (keys.size() != 1 || keys.get(0) instanceof Word.Spread) {
      throw new Refusal(
          Tag.UNSUPPORTED_RESULT,
          "%s may read several streams, so one list cannot tell their entries apart. Return Map<String, %s>."
              .formatted(match.name(), type.name()));
    }
    return true;
  }

  /** Returns the decoder of a record whose components are the replies of several commands. */
  Decoding perCommand(ValueType.RecordOf type, List<Command> commands) {
    List<Property> properties = solver.components(type);
    List<Decoding.Component> components = new ArrayList<>();
    for (int i = 0; i < commands.size(); i++) {
      Property property = properties.get(i);
      ValueType value = property.type();
      components.add(
          new Decoding.Component(
              property.name(), of(value, commands.get(i).match(), true), Decoding.IfAbsent.DECODE));
    }
    return new Decoding.OfRecord(type.mirror(), false, components);
  }

  private static boolean isPairByPosition(ValueType type, ReplyForm form) {
    ValueType value = type.unwrapped();
    return value instanceof ValueType.RecordOf && form.isPairs() && !form.namesComponents();
  }

  private Decoding orNull(ValueType type, ReplyForm form) {
    Decoding decoding = present(type, form);
    return ifAbsent(type) == Decoding.IfAbsent.NULL
        ? new Decoding.Combined("nullable", decoding)
        : decoding;
  }

  private static Decoding.IfAbsent ifAbsent(ValueType type) {
    if (type.isPrimitive()) {
      return Decoding.IfAbsent.REFUSE;
    }
    return type.isWord() || type.isCompound() || type instanceof ValueType.EntryOf
        ? Decoding.IfAbsent.NULL
        : Decoding.IfAbsent.DECODE;
  }

  private Decoding present(ValueType type, ReplyForm form) {
    if (type instanceof ValueType.Plain plain) {
      return scalar(plain, form);
    } else if (type instanceof ValueType.EnumOf
        && MoreTypes.asElement(type.mirror()).getKind() == ElementKind.ENUM) {
      return new Decoding.OfEnum(type.mirror());
    } else if (type instanceof ValueType.Encoded encoded) {
      return new Decoding.Coded(encoded.coding().codec(type.mirror(), true), type.name());
    } else if (type instanceof ValueType.Raw) {
      return new Decoding.Constant(false, "REPLY", type.mirror());
    } else if (type instanceof ValueType.Nothing) {
      return new Decoding.Constant(false, "VOID", type.mirror());
    } else if (type instanceof ValueType.OptionalOf optional
        && !(optional.value() instanceof ValueType.Nothing)) {
      return optional.value() instanceof ValueType.Plain plain && plain.isPrimitive()
          ? new Decoding.Constant(false, "OPTIONAL_" + plain.scalar().name(), type.mirror())
          : new Decoding.Combined("optional", present(optional.value(), form));
    } else if (type instanceof ValueType.ScoredOf scored && scored.member().isWord()) {
      return new Decoding.Combined("scored", present(scored.member(), ReplyForm.UNKNOWN));
    } else if (type instanceof ValueType.RecordOf record) {
      requireDistanceAndPoint(record, form);
      return record(
          record,
          record.isStreamEntry() && form.shape() == Shape.Scalar.ANY
              ? ReplyForm.STREAM_ENTRY
              : form);
    } else if (type instanceof ValueType.EntryOf entry && entry.key().isWord()) {
      return new Decoding.Combined(
          "entry", present(entry.key(), form.at(0)), orNull(entry.value(), form.at(1)));
    } else if (type instanceof ValueType.StreamOf) {
      throw Scans.misplaced();
    }
    return switch (TypeNames.qualified(type.mirror())) {
      case "java.util.List" -> collection("list", type, form);
      case "java.util.Set" -> collection("set", type, form);
      case "java.util.Map" -> map(type, form);
      default -> throw unsupported(type);
    };
  }

  private static Decoding scalar(ValueType.Plain type, ReplyForm form) {
    Scalar scalar = type.scalar();
    if (scalar.takesUnit() && form.unit().isPresent()) {
      return new Decoding.Constant(
          true, Encodings.counting(scalar, form.unit().get()), type.mirror());
    }
    return new Decoding.Constant(scalar.isTime(), scalar.name(), type.mirror());
  }

  private Decoding collection(String factory, ValueType type, ReplyForm form) {
    if (!(type instanceof ValueType.Many many)) {
      throw unsupported(type);
    }
    if (factory.equals("set")) {
      warnIfArray(type, many.element());
    }
    return many(factory, many.element(), form);
  }

  /** Returns the decoder of a list or a set of these elements. */
  Decoding many(String factory, ValueType element, ReplyForm form) {
    Decoding decoding = new Decoding.Combined(factory, orNull(element, form.element()));
    boolean takesPairs =
        element.isCompound()
            || element instanceof ValueType.Many
            || element instanceof ValueType.EntryOf;
    boolean mayBeFlat = element instanceof ValueType.EntryOf && form.shape() == Shape.Scalar.ANY;
    if (element instanceof ValueType.ScoredOf || mayBeFlat || (form.isPairs() && takesPairs)) {
      return new Decoding.Combined("paired", decoding);
    } else if (form.hasNilEntries()) {
      return new Decoding.Combined("withoutNils", decoding);
    }
    return form.isPairs() ? new Decoding.Combined("flat", decoding) : decoding;
  }

  private Decoding map(ValueType type, ReplyForm form) {
    if (!(type instanceof ValueType.MapOf map) || !map.key().isWord()) {
      throw unsupported(type);
    }
    warnIfArray(type, map.key());
    return new Decoding.Combined(
        "map", present(map.key(), ReplyForm.UNKNOWN), orNull(map.value(), form.value()));
  }

  private Decoding record(ValueType.RecordOf type, ReplyForm form) {
    if (++recordDepth > MAX_RECORD_DEPTH) {
      throw new Refusal(
          Tag.UNSUPPORTED_RESULT,
          "%s holds itself, or records more than %d deep. Use Reply for the inner part."
              .formatted(type.name(), MAX_RECORD_DEPTH));
    }
    List<Decoding.Component> components = new ArrayList<>();
    for (Property property : solver.components(type)) {
      ReplyForm part = form.namesComponents() ? form.value() : form.at(components.size());
      if (form.namesComponents() && !part.equals(ReplyForm.UNKNOWN)) {
        requireField(type, property);
      }
      ValueType value = EncodedParts.ofReply(property.type(), part);
      Decoding.IfAbsent ifAbsent = type.isStreamEntry() ? Decoding.IfAbsent.NULL : ifAbsent(value);
      components.add(new Decoding.Component(property.name(), present(value, part), ifAbsent));
    }
    recordDepth--;
    return new Decoding.OfRecord(type.mirror(), form.namesComponents(), components);
  }

  /** A geohash is a number too, and would pass for the distance. */
  private static void requireDistanceAndPoint(ValueType.RecordOf record, ReplyForm form) {
    if (TypeNames.qualified(record.mirror()).equals("dev.rubric.GeoHit")
        && form.shape() instanceof Shape.Tuple
        && !(form.at(1).shape() == Shape.Scalar.NUMBER
            && form.at(2).shape() instanceof Shape.Tuple)) {
      throw new Refusal(
          Tag.UNSUPPORTED_RESULT,
          "GeoHit takes a search with WITHDIST and WITHCOORD, and without WITHHASH. For others use a Map, or a record of your own.");
    }
  }

  private static void requireField(ValueType record, Property property) {
    ValueType type = property.type();
    ValueType value = type.unwrapped();
    if (!value.isWord() && !(value instanceof ValueType.Raw)) {
      throw new Refusal(
          Tag.UNSUPPORTED_RESULT,
          "%s.%s is %s, which one field of a hash cannot hold. Use a string, number, enum, time or byte[], or add @Json or @Encoded."
              .formatted(record.name(), property.name(), type.name()));
    }
  }

  private void warnIfArray(ValueType container, ValueType key) {
    if (key.mirror().getKind() == TypeKind.ARRAY) {
      report.warning(
          site,
          Tag.ARRAY_AS_KEY,
          container.name()
              + " compares arrays by identity, so no look-up in it will succeed. Use a List.");
    }
  }

  private static Refusal unsupported(ValueType type) {
    return new Refusal(
        Tag.UNSUPPORTED_RESULT,
        "A reply cannot be read as "
            + type.name()
            + ". Use a string, number, enum, time, byte[], record, Scored or Reply, or an Optional,"
            + " List, Set or Map of them; or add @Json or @Encoded.");
  }
}
