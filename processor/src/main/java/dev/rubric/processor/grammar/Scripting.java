package dev.rubric.processor.grammar;

import dev.rubric.processor.catalog.Target;
import dev.rubric.processor.catalog.Version;
import java.util.List;
import java.util.Optional;

/** What a command means for the script that calls it. */
public final class Scripting {
  /** From here on a blocking command in a script returns at once; before, most are refused. */
  private static final Version BLOCKING_ALLOWED = new Version(List.of(7, 2));

  private Scripting() {}

  /** Why a script may not call this command. */
  public static Optional<Problem> refusal(Match match, Target target) {
    String message = null;
    if (match.command().filter(command -> command.has("noscript")).isPresent()) {
      message = "Servers refuse " + match.name() + " inside a script. Move it out of the script.";
    } else if (!target.has(BLOCKING_ALLOWED) && isRefusedAsBlocking(match)) {
      message =
          "%s refuses a blocking %s inside a script. Use the form that does not block."
              .formatted(target, match.name());
    }
    return Optional.ofNullable(message)
        .map(text -> Problem.error(Problem.Kind.NOT_IN_SCRIPT, 0, text));
  }

  /** Whether the call leaves a script fit for EVAL_RO, replicas and resends. */
  public static boolean keepsReadOnly(Match match) {
    return match.readOnly()
        && match.command().filter(command -> command.has("may_replicate")).isEmpty();
  }

  private static boolean isRefusedAsBlocking(Match match) {
    return match.blocking()
        && !match.name().endsWith("MPOP")
        && (!match.mayHave("STREAMS") || match.alwaysHas("BLOCK"));
  }
}
