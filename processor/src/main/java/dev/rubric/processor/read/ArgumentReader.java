package dev.rubric.processor.read;

import dev.rubric.processor.model.Expr;
import dev.rubric.processor.report.Refusal;
import dev.rubric.processor.report.Report;
import dev.rubric.processor.report.Site;
import dev.rubric.processor.report.Tag;
import dev.rubric.processor.template.Part;
import dev.rubric.processor.template.Placeholder;
import dev.rubric.processor.template.Term;
import dev.rubric.processor.types.Scalar;
import dev.rubric.processor.types.ValueType;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Resolves the placeholders of templates. */
final class ArgumentReader {
  private final Scope scope;
  private final Spreads spreads;
  private final Report report;

  /** Takes every placeholder of the method, since a count may stand far from its spread. */
  ArgumentReader(Scope scope, List<Placeholder> placeholders, Report report) {
    this.scope = scope;
    this.spreads = new Spreads(scope, placeholders);
    this.report = report;
  }

  /** Returns nothing if any term is at fault, after reporting each that is. */
  Optional<List<Argument>> read(List<Term> terms, Site site) {
    List<Argument> arguments = new ArrayList<>();
    boolean sound = true;
    for (Term term : terms) {
      Optional<List<Argument>> read = report.attempt(site, () -> term(term));
      sound &= read.isPresent();
      arguments.addAll(read.orElse(List.of()));
    }
    return sound ? Optional.of(arguments) : Optional.empty();
  }

  private List<Argument> term(Term term) {
    if (term instanceof Term.Clause clause) {
      return List.of(clause(clause));
    }
    Term.Word word = (Term.Word) term;
    for (Placeholder placeholder : word.placeholders()) {
      if (target(placeholder).passed().stream()
          .anyMatch(ref -> ref.type() instanceof ValueType.OptionalOf)) {
        throw new Refusal(
            Tag.OPTIONAL_OUTSIDE_CLAUSE,
            placeholder
                + " may be an empty Optional. Put it in brackets with the words to leave out, as in"
                + " [ PX <ttl> ].");
      }
    }
    return word(word);
  }

  private Argument clause(Term.Clause clause) {
    Set<Expr> conditions = new LinkedHashSet<>();
    List<Argument> arguments = new ArrayList<>();
    for (Term.Word word : clause.words().toList()) {
      word.placeholders().forEach(placeholder -> conditions.addAll(conditions(placeholder)));
      if (!word.has(Placeholder.Form.FLAG)) {
        arguments.addAll(word(word));
      }
    }
    if (conditions.isEmpty()) {
      throw new Refusal(
          Tag.INVALID_CLAUSE,
          "A clause would always be sent, as nothing in it can be null or empty. Remove the"
              + " brackets, use a boxed or Optional type, or add a flag as in [ NX <flag?> ].");
    }
    return new Argument.Clause(List.copyOf(conditions), arguments);
  }

  private List<Expr> conditions(Placeholder placeholder) {
    Ref ref = target(placeholder);
    List<Expr> conditions = new ArrayList<>(ref.presence());
    if (placeholder.form() == Placeholder.Form.FLAG) {
      if (!ref.type().is(Scalar.BOOLEAN)) {
        throw new Refusal(
            Tag.INVALID_CLAUSE,
            "%s must be a boolean to be a flag, but is %s. Remove the ? to send it as a value."
                .formatted(placeholder, ref.type().name()));
      }
      conditions.add(ref.expr());
    } else if (placeholder.form() == Placeholder.Form.SPREAD && Spreads.isContainer(ref)) {
      conditions.add(new Expr.HasElements(ref.expr(), ref.isArray()));
    }
    return conditions;
  }

  private Ref target(Placeholder placeholder) {
    return placeholder.form() == Placeholder.Form.SPREAD
        ? scope.resolveSource(placeholder).ref()
        : scope.resolve(placeholder);
  }

  private List<Argument> word(Term.Word word) {
    if (word.has(Placeholder.Form.SPREAD)) {
      return spreads.read(word, this::fragment);
    }
    List<Argument.Fragment> fragments = new ArrayList<>();
    for (Part part : word.parts()) {
      fragments.add(fragment(part));
    }
    return List.of(new Argument.Single(fragments));
  }

  private Argument.Fragment fragment(Part part) {
    if (part instanceof Part.Text text) {
      return new Argument.Text(text.text());
    }
    Placeholder placeholder = (Placeholder) part;
    Ref ref = scope.resolve(placeholder);
    if (placeholder.form() == Placeholder.Form.COUNT) {
      return spreads.count(EncodedParts.ofSpread(ref), placeholder);
    }
    if (!ref.type().isWord() && !(ref.type() instanceof ValueType.RangeOf)) {
      boolean spreadable = Spreads.isContainer(ref) || ref.type().isCompound();
      throw new Refusal(
          Tag.UNSUPPORTED_PARAMETER,
          "%s is %s, which cannot be sent as one argument. %s"
              .formatted(
                  placeholder,
                  ref.type().name(),
                  spreadable
                      ? "Spread it with <" + placeholder.name() + "...>, or add @Json or @Encoded."
                      : "Name one of its getters, add @Json or @Encoded, or pass a string, number, enum or byte[]."));
    }
    return new Argument.Hole(ref, placeholder);
  }
}
