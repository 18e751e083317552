package dev.rubric.processor.grammar;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rubric.processor.catalog.CommandSpec;
import dev.rubric.testing.RedisServer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Compares the checker with a live server. -Dseed and -Dforms (for each command) widen it. */
class DifferentialTest {
  private static final long SEED = Long.getLong("seed", 1);
  private static final int FORMS = Integer.getInteger("forms", 60);

  /** Errors about the stored data or the size of a number. All others count as syntax errors. */
  private static final Pattern NOT_SYNTAX =
      Pattern.compile(
          "^(WRONGTYPE|NOGROUP|BUSYGROUP|BUSYKEY|INVALIDOBJ)|no such key|index out of range"
              + "|DUMP payload|LFU maxmemory|objects are the same|could not decode requested zset"
              + "|member .* does not exist|invalid expire time|equal or smaller than|is smaller than"
              + "|must be greater than 0-0|invalid longitude,latitude|dimension mismatch"
              + "|element not found|No such message|smaller than the",
          Pattern.CASE_INSENSITIVE);

  @Test
  void rejectsNothingThatTheServerAcceptsAndCatchesItsSyntaxErrors() throws IOException {
    List<String> falseRejections = new ArrayList<>();
    List<String> missed = new ArrayList<>();
    int accepted = 0;
    int errors = 0;
    try (RedisServer server = RedisServer.start();
        Wire wire = new Wire(server, 2)) {
      CommandChecker checker = Samples.checkerFor(server);
      List<CommandSpec> commands = Samples.dataCommands(checker.target());
      for (CommandSpec command : commands) {
        Forms forms = new Forms(command, SEED);
        for (int i = 0; i < FORMS; i++) {
          List<String> form = forms.next();
          Match match = checker.match(Samples.literals(form));
          Wire.Reply reply = Samples.run(wire, forms.prepare(form), form);
          if (!reply.isError()) {
            accepted++;
            if (!match.isValid() && !lacksItsKey(form)) {
              falseRejections.add(
                  String.join(" ", form) + "  => " + match.problems().get(0).message());
            }
          } else if (!NOT_SYNTAX.matcher(reply.text()).find()) {
            errors++;
            if (match.isValid()) {
              missed.add(String.join(" ", form) + "  => " + reply.text());
            }
          }
        }
      }
      System.out.printf(
          "%s, seed %d: %d forms of %d commands; %d accepted, %d of them rejected here;"
              + " %d syntax errors, %d of them missed%n",
          checker.target(),
          SEED,
          FORMS * commands.size(),
          commands.size(),
          accepted,
          falseRejections.size(),
          errors,
          missed.size());
    }

    assertThat(falseRejections).isEmpty();
    assertThat(missed).hasSizeLessThanOrEqualTo(errors / 20);
    assertThat(Math.min(accepted, errors)).isGreaterThan(FORMS * 40);
  }

  /** Valkey takes the FIELDS of {@code HGETEX FIELDS 1 f} for both the key and the keyword. */
  private static boolean lacksItsKey(List<String> form) {
    return form.get(0).matches("H[GS]ETEX") && form.get(1).equalsIgnoreCase("FIELDS");
  }
}
