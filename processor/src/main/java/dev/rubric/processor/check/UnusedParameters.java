package dev.rubric.processor.check;

import dev.rubric.processor.read.Reading;
import dev.rubric.processor.report.Report;
import dev.rubric.processor.report.Site;
import dev.rubric.processor.report.Tag;
import java.util.List;

/** Warns of a parameter that no template names. */
final class UnusedParameters {
  private UnusedParameters() {}

  static void check(Reading reading, Report report) {
    List<String> names = reading.member().parameterNames();
    for (int i = 0; i < names.size(); i++) {
      String name = names.get(i);
      if (reading.placeholders().stream().noneMatch(each -> each.path().get(0).equals(name))) {
        report.warning(
            Site.of(reading.member().element().getParameters().get(i)),
            Tag.UNUSED_PARAMETER,
            "%s is never sent. Put <%1$s> in the template, or remove the parameter."
                .formatted(name));
      }
    }
  }
}
