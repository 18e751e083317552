package dev.rubric.processor.write;

import static dev.rubric.processor.write.Source.quote;

import dev.rubric.processor.model.Decoding;
import java.util.ArrayList;
import java.util.List;

/** Declares decoders, each once for all the methods of a class. */
final class DecoderWriter {
  private final Fields fields;
  private final Imports imports;
  private final CodecWriter codecs;

  DecoderWriter(Fields fields, Imports imports) {
    this.fields = fields;
    this.imports = imports;
    this.codecs = new CodecWriter(fields, imports);
  }

  Coder write(Decoding decoding) {
    if (decoding instanceof Decoding.Constant constant) {
      String owner = imports.of(Support.decoders(constant.ofTime()));
      return Coder.constant(owner, constant.name(), imports.boxed(constant.type()));
    } else if (decoding instanceof Decoding.Coded coded) {
      return codecs.decoder(coded);
    } else if (decoding instanceof Decoding.OfRecord record) {
      return record(record);
    } else if (decoding instanceof Decoding.OfEnum enumeration) {
      String type = imports.of(enumeration.type());
      String name = quote(Coder.simpleName(enumeration.type()));
      String code = factory("enumOf", type, name + ", " + type + ".values()");
      return fields.coder(
          Support.DECODER, Coder.title(enumeration.type()) + "_BY_NAME", type, code, false);
    }
    return combined((Decoding.Combined) decoding);
  }

  private Coder combined(Decoding.Combined combined) {
    List<String> references = new ArrayList<>();
    List<String> types = new ArrayList<>();
    List<String> titles = new ArrayList<>();
    boolean perInstance = false;
    for (Decoding each : combined.parts()) {
      Coder part = write(each);
      references.add(part.reference());
      types.add(part.type());
      titles.add(part.title());
      perInstance |= part.perInstance();
    }
    String arguments = String.join(", ", types);
    String type =
        switch (combined.factory()) {
          case "optional" -> imports.of(Support.OPTIONAL, arguments);
          case "scored" -> imports.of(Support.SCORED, arguments);
          case "list" -> imports.of(Support.LIST, arguments);
          case "set" -> imports.of(Support.SET, arguments);
          case "map" -> imports.of(Support.MAP, arguments);
          case "entry" -> imports.of(Support.MAP) + ".Entry<" + arguments + ">";
          default -> arguments;
        };
    return fields.coder(
        Support.DECODER,
        title(combined.factory()) + String.join("_TO_", titles),
        type,
        factory(combined.factory(), arguments, String.join(", ", references)),
        perInstance);
  }

  private static String title(String factory) {
    return switch (factory) {
      case "list", "set", "map", "entry" -> Names.upperSnake(factory) + "_OF_";
      default -> Names.upperSnake(factory) + "_";
    };
  }

  private String factory(String name, String typeArguments, String arguments) {
    return imports.of(Support.DECODERS) + ".<" + typeArguments + ">" + name + "(" + arguments + ")";
  }

  private Coder record(Decoding.OfRecord record) {
    List<String> names = new ArrayList<>();
    List<String> values = new ArrayList<>();
    boolean perInstance = false;
    for (Decoding.Component component : record.components()) {
      Coder decoder = write(component.decoding());
      String getter =
          switch (component.ifAbsent()) {
            case REFUSE -> "required";
            case NULL -> "orNull";
            case DECODE -> "get";
          };
      String call = getter + "(" + values.size() + ", " + decoder.reference() + ")";
      values.add("\n" + fields.row() + ".<" + decoder.type() + ">" + call);
      names.add(quote(component.name()));
      perInstance |= decoder.perInstance();
    }
    String type = imports.of(record.type());
    String factory = record.byName() ? "fromHash" : "fromArray";
    String list = imports.of(Support.LIST) + ".<" + imports.of(Support.STRING) + ">of";
    String arguments =
        String.join(
            ",\n",
            quote(Coder.simpleName(record.type())),
            list + "(" + String.join("," + Source.WRAP, names) + ")",
            fields.row() + " -> new " + type + "(" + Source.nested(String.join(",", values)) + ")");
    return fields.coder(
        Support.DECODER,
        Coder.title(record.type()) + "_" + Names.upperSnake(factory),
        type,
        imports.of(Support.ROW) + ".<" + type + ">" + factory + "(\n" + arguments + ")",
        perInstance);
  }
}
