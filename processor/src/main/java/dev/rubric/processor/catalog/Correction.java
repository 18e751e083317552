package dev.rubric.processor.catalog;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;

/** The corrections to one product's definition of one command. */
record Correction(Block block) {
  private static final String ARROW = " => ";

  List<String> flags() {
    return Block.words(block.one("flags"));
  }

  String since(String stated) {
    return block.all("since").stream().findFirst().orElse(stated);
  }

  String grammar(String stated) {
    String grammar = " " + block.all("args").stream().findFirst().orElse(stated) + " ";
    for (String replacement : block.all("replace")) {
      int arrow = replacement.indexOf(ARROW);
      grammar =
          grammar.replace(
              " " + replacement.substring(0, arrow) + " ",
              " " + replacement.substring(arrow + ARROW.length()) + " ");
    }
    return grammar;
  }

  List<Rule> rules() {
    List<Rule> rules = new ArrayList<>();
    rules.addAll(rules("conflicts", Rule.Conflicts::new));
    rules.addAll(rules("needs", Rule.Needs::new));
    rules.addAll(rules("overlooks", Rule.Overlooks::new));
    rules.addAll(rules("unread", (keyword, rest) -> new Rule.Unread(keyword)));
    rules.addAll(rules("single", (keyword, rest) -> new Rule.Single(keyword, rest.get(0))));
    rules.addAll(
        rules(
            "joins",
            (keyword, rest) -> new Rule.Joins(keyword, rest.get(0), Version.parse(rest.get(1)))));
    rules.addAll(
        rules(
            "with",
            (keyword, rest) ->
                new Rule.Retypes(keyword, rest.stream().map(SyntaxReader::value).toList())));
    rules.addAll(
        rules(
            "lower-case",
            (keyword, rest) -> new Rule.LowerCase(keyword, Version.parse(rest.get(0)))));
    return List.copyOf(rules);
  }

  private List<Rule> rules(String fact, BiFunction<String, List<String>, Rule> rule) {
    return block.all(fact).stream()
        .map(Block::words)
        .map(words -> rule.apply(words.get(0), words.subList(1, words.size())))
        .toList();
  }
}
