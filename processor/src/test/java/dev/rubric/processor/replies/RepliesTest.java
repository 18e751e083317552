package dev.rubric.processor.replies;

import static dev.rubric.processor.grammar.Words.match;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rubric.processor.catalog.Catalog;
import dev.rubric.processor.catalog.CommandSpec;
import dev.rubric.processor.catalog.Target;
import dev.rubric.processor.grammar.CommandChecker;
import dev.rubric.processor.grammar.Forms;
import dev.rubric.processor.grammar.Match;
import dev.rubric.processor.grammar.Samples;
import dev.rubric.processor.grammar.Wire;
import dev.rubric.processor.grammar.Words;
import dev.rubric.testing.RedisServer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RepliesTest {
  @AutoClose private static final RedisServer SERVER = RedisServer.start();
  private static final List<List<String>> EMPTY = List.of(List.of("FLUSHALL"));

  private final CommandChecker checker = Samples.checkerFor(SERVER);

  @Test
  void everyDataCommandHasARowForAllItsForms() {
    assertThat(Samples.dataCommands(Target.ANY))
        .hasSizeGreaterThan(300)
        .allSatisfy(
            command ->
                assertThat(Replies.rows(command.name()))
                    .as(command.name())
                    .anyMatch(row -> row.conditions().isEmpty()));
  }

  @Test
  void everyRowHasAnExample() throws IOException {
    Set<Row> shown = new HashSet<>();
    try (Wire wire = new Wire(SERVER, 2)) {
      for (List<List<String>> example : Samples.examples(SERVER, wire)) {
        Match match =
            CommandChecker.standard().match(Samples.literals(example.get(example.size() - 1)));
        assertThat(match.problems()).as("%s", example).isEmpty();
        shown.add(row(match));
      }
    }
    assertThat(Catalog.bundled().names().stream().flatMap(name -> Replies.rows(name).stream()))
        .allMatch(shown::contains);
  }

  /** Each example runs on the samples and on an empty server, which brings out most nils. */
  @ParameterizedTest(name = "RESP{0}")
  @ValueSource(ints = {2, 3})
  void examplesShowEveryPartOfTheirRows(int protocol) throws IOException {
    Map<Row, Conformance> rows = new LinkedHashMap<>();
    List<String> faults = new ArrayList<>();
    try (Wire wire = new Wire(SERVER, protocol);
        Wire subscriber = new Wire(SERVER, 2)) {
      subscriber.pipeline(List.of(List.of("SSUBSCRIBE", "c"), List.of("SUBSCRIBE", "c")));
      for (List<List<String>> example : Samples.examples(SERVER, wire)) {
        List<String> command = example.get(example.size() - 1);
        Match match = checker.match(Samples.literals(command));
        if (!match.isValid()) {
          Wire.Reply refusal = Samples.run(wire, Samples.fill(), command);
          assertThat(refusal.isError()).as("the server lacks %s", command).isTrue();
          continue;
        }
        Conformance row =
            rows.computeIfAbsent(row(match), r -> new Conformance(r.shape(), protocol));
        List<List<String>> steps = example.subList(0, example.size() - 1);
        Wire.Reply full = Samples.run(wire, concat(Samples.fill(), steps), command);
        Wire.Reply empty = Samples.run(wire, concat(EMPTY, steps), command);
        if (!row.accepts(full) || !(empty.isError() || row.accepts(empty))) {
          faults.add(command + " gave " + full + " and " + empty);
        }
      }
    }
    rows.forEach(
        (row, seen) ->
            seen.unseen().stream()
                .filter(part -> !isForOtherVersions(row, part))
                .forEach(part -> faults.add(row + " never showed " + part)));
    assertThat(faults).isEmpty();
    assertThat(rows).hasSizeGreaterThan(200);
  }

  /** Finds options that change a reply but have no row. */
  @ParameterizedTest(name = "RESP{0}")
  @ValueSource(ints = {2, 3})
  void randomFormsFitTheirRows(int protocol) throws IOException {
    List<String> faults = new ArrayList<>();
    try (Wire wire = new Wire(SERVER, protocol)) {
      for (CommandSpec command : Samples.dataCommands(checker.target())) {
        Forms forms = new Forms(command, Long.getLong("seed", 1) + protocol);
        for (int i = 0; i < Integer.getInteger("forms", 20); i++) {
          List<String> form = forms.next();
          Match match = checker.match(Samples.literals(form));
          if (match.problems().isEmpty()) {
            Wire.Reply reply = Samples.run(wire, i % 3 == 0 ? EMPTY : forms.prepare(form), form);
            if (!reply.isError() && !new Conformance(row(match).shape(), protocol).accepts(reply)) {
              faults.add(form + " gave " + reply);
            }
          }
        }
      }
    }
    assertThat(faults).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          SET k v [ PX <duration> ] | ok
          SET k v [ NX ] | ok?
          SET k v <NX/XX> GET | string?success
          SET GET GET | ok
          lpop k <int> | list(string)?
          BITFIELD k OVERFLOW <WRAP/FAIL> INCRBY u8 0 1 | list(integer?)
          ZRANGE k 0 -1 [ REV ] withscores | scored(flat-or-nested)
          """)
  void theShapeFollowsTheOptions(String command, String shape) {
    assertThat(Replies.of(match(command))).isEqualTo(new Expected.Known(ShapeReader.read(shape)));
  }

  @ParameterizedTest
  @CsvSource({
    "SET k v [ NX ] [ GET ], 4",
    "LPOP k [ <int> ], 2",
    "ZADD k <CH/INCR> 1 m, 2",
    "ZRANGE k 0 1 [ WITHSCORES ], 4"
  })
  void aClauseOrEnumThatChangesTheShapeIsNamed(String command, int word) {
    assertThat(Replies.of(match(command)))
        .isInstanceOfSatisfying(Expected.Varies.class, v -> assertThat(v.word()).isEqualTo(word));
  }

  @Test
  void nothingIsClaimedOfWhatCannotBeSeen() {
    assertThat(Replies.of(match("FCALL f 0"))).isEqualTo(new Expected.Unknown());
    assertThat(Replies.of(match("GET"))).isEqualTo(new Expected.Unknown());
    assertThat(Replies.of(checker.matchInScript(Words.of("SET k v <option>"))))
        .isEqualTo(new Expected.Unknown());
  }

  /** Servers before 7.0 give nil for a deleted entry; later ones list its id apart, or drop it. */
  private static boolean isForOtherVersions(Row row, String part) {
    return row.command().endsWith("CLAIM")
        && (SERVER.version().startsWith("6.") ? part.equals("reply.2.0") : part.endsWith("absent"));
  }

  private static Row row(Match match) {
    return Replies.rowFor(Replies.rows(match.name()), match.forms().get(0));
  }

  private static List<List<String>> concat(List<List<String>> first, List<List<String>> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
