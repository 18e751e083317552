package dev.rubric.processor.catalog;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** One command's block of a catalog file, not yet read beyond its heading. */
record Definition(String name, Block block, boolean fromUser) {
  static Definition of(Block block, boolean fromUser) {
    String heading = block.heading();
    int end = heading.lastIndexOf(' ', heading.indexOf('='));
    if (end < 0) {
      throw new IllegalArgumentException(
          "expected a command and its products, as in GET redis=1.0");
    }
    return new Definition(
        heading.substring(0, end).strip().toUpperCase(Locale.ROOT), block, fromUser);
  }

  /** A spec for each product. Bad text gives an IllegalArgumentException. */
  List<CommandSpec> read(Corrections corrections) {
    String arity = block.one("arity");
    if (!arity.matches("-?\\d{1,6}")) {
      throw new IllegalArgumentException(name + " needs one arity line with a number");
    }
    List<CommandSpec> specs = new ArrayList<>();
    for (String origin : Block.words(block.heading().substring(name.length()))) {
      int equals = origin.indexOf('=');
      String product = origin.substring(0, Math.max(equals, 0));
      Set<String> flags = new HashSet<>(Block.words(block.one("flags") + " " + block.one("tips")));
      Correction correction = corrections.of(name, product, flags.contains("module"));
      flags.addAll(correction.flags());
      if (block.all("keys").stream().anyMatch(keys -> !keys.contains("not_key"))) {
        flags.add("keyed");
      }
      specs.add(
          new CommandSpec(
              name,
              product,
              Version.parse(correction.since(origin.substring(equals + 1))),
              fromUser,
              Integer.parseInt(arity),
              Set.copyOf(flags),
              block.one("group"),
              block.all("keys").stream().flatMap(keys -> KeySpec.parse(keys).stream()).toList(),
              SyntaxReader.read(correction.grammar(block.one("args"))),
              correction.rules()));
    }
    return specs;
  }
}
