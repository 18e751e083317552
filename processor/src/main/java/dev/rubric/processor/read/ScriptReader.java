package dev.rubric.processor.read;

import com.google.auto.common.MoreElements;
import dev.rubric.processor.lua.Finding;
import dev.rubric.processor.lua.LuaChecker;
import dev.rubric.processor.lua.LuaSource;
import dev.rubric.processor.lua.ScriptFileException;
import dev.rubric.processor.lua.Signature;
import dev.rubric.processor.lua.Verdict;
import dev.rubric.processor.model.Method;
import dev.rubric.processor.model.Step;
import dev.rubric.processor.report.Nesting;
import dev.rubric.processor.report.Refusal;
import dev.rubric.processor.report.Report;
import dev.rubric.processor.report.Site;
import dev.rubric.processor.report.Tag;
import dev.rubric.processor.template.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.Element;

/** Reads {@code Script}. */
final class ScriptReader {
  private final Context context;
  private final Report report;
  private final ArgumentReader arguments;
  private final ResultReader results;
  private boolean complete = true;

  ScriptReader(Context context, ArgumentReader arguments, ResultReader results) {
    this.context = context;
    this.report = context.report();
    this.arguments = arguments;
    this.results = results;
  }

  /** Takes the templates of the keys, and then those of the arguments. */
  Optional<Call> read(Annotation annotation, List<Templates.Parsed> templates) {
    int keyTemplates = annotation.texts("keys").size();
    List<Step> steps = new ArrayList<>();
    List<Argument> keys =
        words(templates.subList(0, keyTemplates), annotation.site("keys"), Position.KEY, steps);
    List<Argument> args =
        words(
            templates.subList(keyTemplates, templates.size()),
            annotation.site("args"),
            Position.UNKNOWN,
            steps);
    Method.Start.Script lua =
        new Method.Start.Script(sources(annotation), !annotation.texts("file").isEmpty());
    Method.Result result = results.ofScript();
    if (!complete) {
      return Optional.empty();
    }
    Signature signature =
        new Signature(
            Signatures.count(keys),
            Signatures.count(args),
            Signatures.result(results.type(), result.decoding(), context.solver()));
    Verdict verdict = new LuaChecker(context.checker()).check(lua.sources(), signature);
    for (Finding finding : verdict.findings()) {
      report.add(
          site(finding, annotation, lua), finding.tag(), finding.isError(), finding.describe());
    }
    return Optional.of(new Call.Script(lua, keys, args, results.type(), verdict, steps, result));
  }

  private static Site site(Finding finding, Annotation annotation, Method.Start.Script lua) {
    List<Annotation.Text> files = annotation.texts("file");
    for (int i = 0; i < files.size(); i++) {
      if (lua.sources().get(i).name().equals(finding.source())) {
        return files.get(i).site();
      }
    }
    return annotation.site("value");
  }

  private List<Argument> words(
      List<Templates.Parsed> templates, Site site, Position position, List<Step> steps) {
    List<Term> terms =
        templates.stream().flatMap(each -> each.template().terms().stream()).toList();
    if (terms.stream()
        .limit(Math.max(0, terms.size() - 1))
        .anyMatch(Term.Clause.class::isInstance)) {
      report.error(
          site,
          Tag.INVALID_CLAUSE,
          "Leaving this clause out would shift what follows it in KEYS or ARGV. Put it last.");
    }
    Optional<List<Argument>> words = arguments.read(terms, site);
    words
        .flatMap(read -> report.attempt(site, () -> Steps.of(read, 0, (index, member) -> position)))
        .ifPresent(steps::addAll);
    complete &= words.isPresent();
    return words.orElse(List.of());
  }

  private List<LuaSource> sources(Annotation annotation) {
    String inline = annotation.get("value", String.class).orElse("");
    List<Annotation.Text> files = annotation.texts("file");
    Element method = annotation.element();
    if (inline.isBlank() == files.isEmpty()) {
      throw new Refusal(
          Tag.INVALID_SCRIPT,
          "@Script needs its Lua either as value or as file. Give exactly one.");
    } else if (files.isEmpty()) {
      String name = Nesting.enclosing(method).getSimpleName() + "." + method.getSimpleName();
      return List.of(new LuaSource(name, inline));
    }
    String home = MoreElements.getPackage(method).getQualifiedName().toString();
    List<LuaSource> sources = new ArrayList<>();
    for (Annotation.Text file : files) {
      try {
        LuaSource source = context.scriptFiles().load(home, file.text());
        sources.add(source);
        if (source.text().isBlank()) {
          report.error(
              file.site(), Tag.INVALID_SCRIPT, source.name() + " is empty. Put its Lua in it.");
          complete = false;
        }
      } catch (ScriptFileException e) {
        report.add(file.site(), e.tag(), true, String.valueOf(e.getMessage()));
        complete = false;
      }
    }
    return sources;
  }
}
