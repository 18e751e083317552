package dev.rubric.processor.grammar;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rubric.processor.catalog.Block;
import dev.rubric.processor.catalog.Catalog;
import dev.rubric.processor.catalog.CommandSpec;
import dev.rubric.processor.catalog.Target;
import dev.rubric.testing.RedisServer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Data of every type, and commands to run on it: the file {@code samples.txt}. */
public final class Samples {
  private static final List<Block> BLOCKS = Block.ofResource(Samples.class, "samples.txt");

  private Samples() {}

  /** A checker whose target is exactly this server. */
  public static CommandChecker checkerFor(RedisServer server) {
    Target target = Target.parse(server.product() + ":" + server.version());
    return new CommandChecker(Catalog.bundled(), target);
  }

  /** The data commands that the target has. */
  public static List<CommandSpec> dataCommands(Target target) {
    Catalog catalog = Catalog.bundled();
    return catalog.names().stream()
        .flatMap(name -> catalog.find(name).stream())
        .filter(spec -> spec.isData() && target.runs(spec) && target.has(spec.since()))
        .toList();
  }

  /** The commands that empty the server and fill it. Old servers refuse those of new types. */
  public static List<List<String>> fill() {
    return lines("fill").stream().map(Samples::words).toList();
  }

  /** The commands of {@link #fill} that make one key. */
  public static List<List<String>> fill(String key) {
    return fill().stream().filter(words -> words.size() == 1 || words.contains(key)).toList();
  }

  /** Each example: commands that prepare it, then the command that it is about. */
  public static List<List<List<String>>> examples(RedisServer server, Wire wire) {
    wire.pipeline(fill());
    String dump = wire.call(words("DUMP s")).text();
    UnaryOperator<String> expand =
        word -> word.equals("$dump") ? dump : word.equals("$port") ? "" + server.port() : word;
    List<List<List<String>>> examples = new ArrayList<>();
    for (String line : lines("examples")) {
      for (String example : line.split(" \\| ", -1)) {
        examples.add(
            List.of(example.split("; ", -1)).stream()
                .map(command -> words(command).stream().map(expand).toList())
                .toList());
      }
    }
    return examples;
  }

  /** Runs a command in a transaction, where nothing blocks, after some that prepare for it. */
  public static Wire.Reply run(Wire wire, List<List<String>> before, List<String> command) {
    List<List<String>> all = new ArrayList<>(before);
    all.addAll(List.of(List.of("MULTI"), command, List.of("EXEC"), List.of("PING")));
    List<Wire.Reply> replies = wire.pipeline(all);
    Wire.Reply queued = replies.get(replies.size() - 3);
    assertThat(replies.get(replies.size() - 1).text())
        .as("replies to %s", command)
        .isEqualTo("PONG");
    return queued.isError() ? queued : replies.get(replies.size() - 2).items().get(0);
  }

  public static List<Word.Literal> literals(List<String> words) {
    return words.stream().map(Word.Literal::new).toList();
  }

  public static List<String> words(String line) {
    return List.of(line.split(" ", -1));
  }

  private static List<String> lines(String heading) {
    return BLOCKS.stream()
        .filter(block -> block.heading().equals(heading))
        .flatMap(block -> block.lines().stream())
        .toList();
  }
}
