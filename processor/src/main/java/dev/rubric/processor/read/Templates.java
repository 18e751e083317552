package dev.rubric.processor.read;

import dev.rubric.processor.report.Report;
import dev.rubric.processor.report.Site;
import dev.rubric.processor.report.Tag;
import dev.rubric.processor.template.Placeholder;
import dev.rubric.processor.template.Template;
import dev.rubric.processor.template.TemplateException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The parsed templates of one method. */
final class Templates {
  /** One template, and where it was written. */
  record Parsed(Template template, Site site) {}

  private Templates() {}

  /** Returns nothing if any template is malformed, after reporting each that is. */
  static Optional<List<Parsed>> parse(List<Annotation.Text> texts, Report report) {
    List<Parsed> parsed = new ArrayList<>();
    for (Annotation.Text text : texts) {
      try {
        parsed.add(new Parsed(Template.parse(text.text()), text.site()));
      } catch (TemplateException e) {
        report.error(text.site(), Tag.TEMPLATE_SYNTAX, String.valueOf(e.getMessage()));
      }
    }
    return parsed.size() == texts.size() ? Optional.of(parsed) : Optional.empty();
  }

  static List<Placeholder> placeholders(List<Parsed> templates) {
    List<Placeholder> placeholders = new ArrayList<>();
    for (Parsed each : templates) {
      placeholders.addAll(each.template().placeholders());
    }
    return placeholders;
  }
}
