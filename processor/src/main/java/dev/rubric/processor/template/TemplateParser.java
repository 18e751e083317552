package dev.rubric.processor.template;

import dev.rubric.processor.template.Placeholder.Form;
import java.util.ArrayList;
import java.util.List;

/** Splits a template into words and clauses, in one pass. */
final class TemplateParser {
  private final String text;
  private int at;

  TemplateParser(String text) {
    this.text = text;
  }

  List<Term> parse() throws TemplateException {
    return terms(false);
  }

  private List<Term> terms(boolean inClause) throws TemplateException {
    List<Term> terms = new ArrayList<>();
    while (skipBlanks()) {
      if (takeBracket('[')) {
        if (inClause) {
          throw new TemplateException("Brackets do not nest. Write the clauses one after another.");
        }
        terms.add(clause());
      } else if (takeBracket(']')) {
        if (!inClause) {
          throw new TemplateException(
              "A ] closes no clause. Brackets are words of their own, as in [ PX <ttl> ]. Write"
                  + " ']' for a literal one.");
        }
        return List.copyOf(terms);
      } else {
        terms.add(checkFlags(word(), inClause));
      }
    }
    if (inClause) {
      throw new TemplateException(
          "A [ is never closed. Brackets are words of their own, as in [ PX <ttl> ]. Write '[' for"
              + " a literal one.");
    }
    return List.copyOf(terms);
  }

  private Term.Clause clause() throws TemplateException {
    Term.Clause clause = new Term.Clause(terms(true));
    if (clause.words().allMatch(word -> word.has(Form.FLAG))) {
      throw new TemplateException(
          "A clause has no word to send. Put the option beside its flag, as in [ NX <flag?> ].");
    }
    return clause;
  }

  private Term.Word word() throws TemplateException {
    boolean quoted = take("'");
    List<Part> parts = new ArrayList<>();
    StringBuilder constant = new StringBuilder();
    while (quoted ? !takeClosingQuote() : !atWordEnd(at)) {
      if (quoted && take("''")) {
        constant.append('\'');
      } else if (take("<<")) {
        constant.append('<');
      } else if (atPlaceholder()) {
        flush(constant, parts);
        parts.add(placeholder());
      } else {
        constant.append(text.charAt(at++));
      }
    }
    flush(constant, parts);
    return new Term.Word(List.copyOf(parts));
  }

  private boolean takeClosingQuote() throws TemplateException {
    if (at == text.length()) {
      throw new TemplateException("A quote is never closed. Inside quotes, write '' for a quote.");
    }
    if (text.startsWith("''", at) || !take("'")) {
      return false;
    }
    if (!atWordEnd(at)) {
      throw new TemplateException(
          "Text follows a closing quote. Put the whole word in quotes, and write '' for a quote"
              + " inside them.");
    }
    return true;
  }

  private boolean atPlaceholder() {
    int name = text.startsWith("<#", at) ? at + 2 : at + 1;
    return text.charAt(at) == '<'
        && name < text.length()
        && PlaceholderParser.startsName(text.codePointAt(name));
  }

  private Placeholder placeholder() throws TemplateException {
    int start = at;
    while (!take(">")) {
      if (atWordEnd(at)) {
        throw new TemplateException(
            text.substring(start, at)
                + " is never closed. End the placeholder with >, or write << for a literal <.");
      }
      at++;
    }
    return PlaceholderParser.parse(text.substring(start + 1, at - 1));
  }

  private static Term.Word checkFlags(Term.Word word, boolean inClause) throws TemplateException {
    if (word.has(Form.FLAG) && (!inClause || word.sole().isEmpty())) {
      throw new TemplateException(
          "A flag must be a word of its own inside brackets, as in [ NX <flag?> ].");
    }
    return word;
  }

  private static void flush(StringBuilder constant, List<Part> parts) {
    if (!constant.isEmpty()) {
      parts.add(new Part.Text(constant.toString()));
      constant.setLength(0);
    }
  }

  private boolean takeBracket(char bracket) {
    return atWordEnd(at + 1) && take(String.valueOf(bracket));
  }

  private boolean take(String expected) {
    boolean found = text.startsWith(expected, at);
    if (found) {
      at += expected.length();
    }
    return found;
  }

  /** Returns whether any text is left. */
  private boolean skipBlanks() {
    while (at < text.length() && atWordEnd(at)) {
      at++;
    }
    return at < text.length();
  }

  private boolean atWordEnd(int index) {
    return index >= text.length() || Character.isWhitespace(text.charAt(index));
  }
}
