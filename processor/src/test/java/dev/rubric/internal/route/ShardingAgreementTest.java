package dev.rubric.internal.route;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Maps;
import dev.rubric.annotations.ReadFrom;
import dev.rubric.internal.command.Command;
import dev.rubric.internal.command.Job;
import dev.rubric.internal.command.Policy;
import dev.rubric.processor.Sources;
import dev.rubric.processor.catalog.Catalog;
import dev.rubric.processor.catalog.CommandSpec;
import dev.rubric.processor.catalog.Syntax;
import dev.rubric.processor.grammar.CommandChecker;
import dev.rubric.processor.grammar.Match;
import dev.rubric.processor.grammar.SharedConnection;
import dev.rubric.processor.grammar.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** With {@code cluster = true}, the compiler refuses just what the runtime cannot place. */
class ShardingAgreementTest {
  private static final String PLACED = "placed";

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void onEveryCommandOfTheCatalog(boolean atomic) {
    List<Sample> samples =
        Catalog.bundled().names().stream()
            .map(name -> Catalog.bundled().find(name).get(0))
            .filter(spec -> !spec.has("container") || spec.name().equals("COMMAND"))
            .map(Sample::of)
            .filter(Sample::isRouted)
            .toList();
    List<String> diagnostics = compile(samples, atomic);
    Map<String, String> compiler = new TreeMap<>();
    Map<String, String> runtime = new TreeMap<>();
    for (int i = 0; i < samples.size(); i++) {
      Sample sample = samples.get(i);
      String error = (i + 1) + ": error: [";
      compiler.put(
          sample.template(),
          diagnostics.stream()
              .filter(each -> each.startsWith(error))
              .map(each -> each.substring(error.length(), each.indexOf(']')))
              .findFirst()
              .orElse(PLACED));
      runtime.put(sample.template(), place(sample, atomic));
    }

    assertThat(Maps.difference(compiler, runtime).entriesDiffering())
        .as("the verdicts of Slots and of Sharding, where they differ")
        .isEmpty();
    assertThat(runtime.values()).contains(PLACED, "CrossSlot", "NoKey");
  }

  private static List<String> compile(List<Sample> samples, boolean atomic) {
    String methods =
        IntStream.range(0, samples.size())
            .mapToObj(
                i ->
                    "@RedisCommand(value = \"%s\", atomic = %s) void m%s();\n"
                        .formatted(samples.get(i).template(), atomic, i))
            .collect(joining());
    String source = "@RedisRepository(cluster = true) interface Repo { " + methods + "}";
    return Sources.diagnostics(
        Sources.javac().withOptions("-Xmaxerrs", "10000").compile(Sources.file("Repo", source)));
  }

  private static String place(Sample sample, boolean atomic) {
    Match match = sample.match();
    Command command = Command.of(match.words().get(0).toString());
    for (int i = 1; i < match.words().size(); i++) {
      byte[] word = match.words().get(i).toString().getBytes(UTF_8);
      if (match.role(i).routes()) {
        command.addKey(word);
      } else {
        command.add(word);
      }
    }
    Policy policy = new Policy("m", Policy.Safety.AT_MOST_ONCE, atomic, 1, 0, ReadFrom.PRIMARY);
    Placement placement =
        Sharding.place(new Job(policy, List.of(command), Job.NOT_BLOCKING), SlotMap.empty());
    if (placement instanceof Placement.CrossSlot) {
      return "CrossSlot";
    }
    return placement instanceof Placement.Nowhere ? "NoKey" : PLACED;
  }

  /** A command without its options. What may repeat comes twice, and keys differ in their slots. */
  private record Sample(String name, List<String> arguments) {
    static Sample of(CommandSpec spec) {
      Sample sample = new Sample(spec.name(), new ArrayList<>());
      sample.add(spec.syntax());
      while (spec.nameLength() + sample.arguments.size() < Math.abs(spec.arity())) {
        sample.arguments.add("2");
      }
      return sample;
    }

    private void add(Syntax syntax) {
      if (syntax instanceof Syntax.Keyword keyword) {
        arguments.add(keyword.text());
      } else if (syntax instanceof Syntax.Value value) {
        arguments.add(
            switch (value.role()) {
              case KEY, SHARD_CHANNEL -> "k" + arguments.size();
              case LEX_BOUND -> "-";
              default -> "2";
            });
      } else if (syntax instanceof Syntax.Choice) {
        add(syntax.children().get(0));
      } else if (syntax instanceof Syntax.Repeat repeat) {
        add(repeat.body());
        add(repeat.body());
      } else if (!(syntax instanceof Syntax.Option option) || isNeeded(option)) {
        syntax.children().forEach(this::add);
      }
    }

    private static boolean isNeeded(Syntax.Option option) {
      return option.required() || (option.body() instanceof Syntax.Repeat keys && keys.counted());
    }

    String template() {
      return (name + " " + String.join(" ", arguments)).strip();
    }

    Match match() {
      return CommandChecker.standard()
          .match(Stream.of(template().split(" ", -1)).map(Word.Literal::new).toList());
    }

    /** The others never come alone to {@code Sharding}, in a cluster or not. */
    boolean isRouted() {
      Match match = match();
      return SharedConnection.refusal(match).isEmpty()
          && !SharedConnection.subscribes(match)
          && !name.startsWith("WAIT");
    }
  }
}
