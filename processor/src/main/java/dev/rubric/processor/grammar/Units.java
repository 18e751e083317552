package dev.rubric.processor.grammar;

import dev.rubric.processor.catalog.Role;
import dev.rubric.processor.grammar.Problem.Kind;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** Checks a duration or instant that stands where the server reads a number. */
final class Units {
  private Units() {}

  static Optional<Problem> check(String command, Binding binding, Word.Hole hole) {
    TimeUnit stated = hole.hint().unit();
    Role.Time time = binding.role().time().orElse(null);
    String position = binding.describe(command);
    if (time == null) {
      return stated != null
          ? Optional.empty()
          : binding.problem(
              Kind.MISSING_UNIT,
              "%s is a time, but %s has no fixed unit. Write <%s:ms> or <%3$s:s>."
                  .formatted(hole, position, hole.name()));
    }
    if (time.absolute() != (hole.hint().kind() == Hint.Kind.INSTANT)) {
      return binding.problem(
          Kind.WRONG_ARGUMENT_TYPE,
          time.absolute()
              ? "%s is a duration, but %s is a point in time. Pass an Instant."
                  .formatted(hole, position)
              : "%s is a point in time, but %s is a length of time. Pass a Duration."
                  .formatted(hole, position));
    }
    return stated == null || stated == time.unit()
        ? Optional.empty()
        : binding.problem(
            Kind.WRONG_UNIT,
            "%s would be sent in %s, but %s is in %s. Leave the unit out."
                .formatted(hole, name(stated), position, name(time.unit())));
  }

  static String name(TimeUnit unit) {
    return unit.name().toLowerCase(Locale.ROOT);
  }
}
