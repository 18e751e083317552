package dev.rubric.processor.grammar;

import dev.rubric.processor.catalog.CommandSpec;
import dev.rubric.processor.catalog.Target;
import dev.rubric.processor.catalog.Version;

/** Words the problem of a command or option that the target server lacks. */
final class Availability {
  private Availability() {}

  static Problem tooNew(int word, String what, CommandSpec command, Version since, Target target) {
    return problem(word, what + " came in " + command.product() + " " + since, target);
  }

  static Problem otherProduct(int word, String what, CommandSpec command, Target target) {
    return problem(word, what + " works only on " + command.product(), target);
  }

  private static Problem problem(int word, String finding, Target target) {
    return Problem.error(
        Problem.Kind.NOT_ON_SERVER,
        word,
        finding + ", but the target is " + target + ". Do without it, or change -Arubric.server.");
  }
}
