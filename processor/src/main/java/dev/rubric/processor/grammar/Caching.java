package dev.rubric.processor.grammar;

import dev.rubric.processor.catalog.CommandSpec;
import dev.rubric.processor.catalog.Role;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Whether CLIENT TRACKING tells of every change to a command's reply. */
public final class Caching {
  private Caching() {}

  /** Why the command may not be {@code @Cached}, alone or as a call in a cached script. */
  public static Optional<Problem> refusal(Match match) {
    String subject = match.name().isEmpty() ? "A command that is not in the catalog" : match.name();
    return Optional.ofNullable(reason(match))
        .map(why -> subject + " cannot be cached: " + why + ". Remove @Cached.")
        .map(message -> Problem.error(Problem.Kind.NOT_CACHEABLE, 0, message));
  }

  private static @Nullable String reason(Match match) {
    CommandSpec command = match.command().orElse(null);
    if (command == null) {
      return "nothing shows that it only reads";
    } else if (!match.readOnly()) {
      return "the server does not count it as a read";
    } else if (match.blocking()) {
      return "it waits for new data";
    } else if (!command.has("keyed")) {
      return "it names no key, so the server cannot tell when its reply changes";
    }
    return switch (command.name()) {
      case "TTL", "PTTL", "HTTL", "HPTTL" -> "its reply changes as time passes";
      case "TOUCH" -> "its point is to reach the server";
      case "EVAL_RO", "EVALSHA_RO", "FCALL_RO" -> "what the script reads cannot be checked";
      case "XPENDING", "XINFO STREAM", "XINFO GROUPS", "XINFO CONSUMERS" ->
          "consumer groups change without an invalidation";
      case "SORT_RO" -> readsByPattern(match) ? "keys reached by BY or GET are not tracked" : null;
      default ->
          command.has("nondeterministic_output") || command.has("unsteady")
              ? "its reply can change while the key does not"
              : null;
    };
  }

  /** A pattern without a star, such as {@code BY nosort} or {@code GET #}, names no other key. */
  private static boolean readsByPattern(Match match) {
    return match.forms().stream().anyMatch(Match.Form::open)
        || IntStream.range(0, match.words().size())
            .filter(index -> match.role(index) == Role.KEY_PATTERN)
            .mapToObj(match.words()::get)
            .anyMatch(word -> !(word instanceof Word.Literal text) || text.text().contains("*"));
  }
}
