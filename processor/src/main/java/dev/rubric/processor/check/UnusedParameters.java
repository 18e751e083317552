package dev.rubric.processor.check;

import dev.rubric.processor.model.Method;
import dev.rubric.processor.read.Reading;
import dev.rubric.processor.report.Report;
import dev.rubric.processor.report.Site;
import dev.rubric.processor.report.Tag;
import dev.rubric.processor.template.Placeholder;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Warns of a parameter that no template names. */
final class UnusedParameters {
  private UnusedParameters() {}

  static void check(Reading reading, Report report) {
    Set<String> used = new HashSet<>();
    for (Placeholder placeholder : reading.placeholders()) {
      used.add(placeholder.path().get(0));
    }
    List<Method.Parameter> parameters = reading.method().header().parameters();
    for (int i = 0; i < parameters.size(); i++) {
      String name = parameters.get(i).name();
      if (!used.contains(name)) {
        report.warning(
            Site.of(reading.member().element().getParameters().get(i)),
            Tag.UNUSED_PARAMETER,
            "%s is never sent. Put <%1$s> in the template, or remove the parameter."
                .formatted(name));
      }
    }
  }
}
