package dev.rubric.processor.template;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A word of a template, or a bracketed run of them. */
public sealed interface Term {
  /** Returns the words, those in brackets included. */
  Stream<Word> words();

  List<Placeholder> placeholders();

  /** One argument, or one for each element of a spread. The empty argument has no parts. */
  record Word(List<Part> parts) implements Term {
    @Override
    public Stream<Word> words() {
      return Stream.of(this);
    }

    @Override
    public List<Placeholder> placeholders() {
      List<Placeholder> placeholders = new ArrayList<>();
      for (Part part : parts) {
        if (part instanceof Placeholder placeholder) {
          placeholders.add(placeholder);
        }
      }
      return placeholders;
    }

    /** Returns the word's text, if it has no placeholder. */
    public Optional<String> literal() {
      if (parts.isEmpty()) {
        return Optional.of("");
      }
      return parts.size() == 1 && parts.get(0) instanceof Part.Text text
          ? Optional.of(text.text())
          : Optional.empty();
    }

    /** Returns the placeholder that is the whole word, if one is. */
    public Optional<Placeholder> sole() {
      return parts.size() == 1 ? placeholders().stream().findFirst() : Optional.empty();
    }

    public boolean has(Placeholder.Form form) {
      for (Part part : parts) {
        if (part instanceof Placeholder placeholder && placeholder.form() == form) {
          return true;
        }
      }
      return false;
    }
  }

  /** Terms that are sent together or not at all. */
  record Clause(List<Term> terms) implements Term {
    @Override
    public Stream<Word> words() {
      return terms.stream().flatMap(Term::words);
    }

    @Override
    public List<Placeholder> placeholders() {
      return new Template(terms).placeholders();
    }
  }
}
