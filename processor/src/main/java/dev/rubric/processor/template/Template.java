package dev.rubric.processor.template;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A command, or a script's keys or arguments, split into words. */
public record Template(List<Term> terms) {
  /** Parses a template. A blank one has no terms. */
  public static Template parse(String text) throws TemplateException {
    return new Template(new TemplateParser(text).parse());
  }

  /** Returns the words in order, those in brackets included. */
  public Stream<Term.Word> words() {
    return terms.stream().flatMap(Term::words);
  }

  public List<Placeholder> placeholders() {
    List<Placeholder> placeholders = new ArrayList<>();
    for (Term term : terms) {
      placeholders.addAll(term.placeholders());
    }
    return placeholders;
  }
}
