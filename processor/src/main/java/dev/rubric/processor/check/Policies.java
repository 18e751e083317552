package dev.rubric.processor.check;

import dev.rubric.processor.grammar.Caching;
import dev.rubric.processor.grammar.Problem;
import dev.rubric.processor.read.Annotation;
import dev.rubric.processor.read.Call;
import dev.rubric.processor.read.Reading;
import dev.rubric.processor.report.Report;
import dev.rubric.processor.report.Site;
import dev.rubric.processor.report.Tag;
import java.util.Optional;
import javax.lang.model.element.VariableElement;

/** Checks that {@code Idempotent}, {@code Cached} and {@code readFrom} suit what a method sends. */
final class Policies {
  private Policies() {}

  static void check(Reading reading, Report report) {
    Call call = reading.call();
    for (Annotation annotation : Annotation.all(reading.member().element())) {
      switch (annotation.name()) {
        case "Idempotent" -> idempotent(call, annotation.site(), report);
        case "Cached" -> cached(call, annotation.site(), report);
        case "CallOptions" -> readFrom(call, annotation, report);
        default -> {}
      }
    }
  }

  static void report(Optional<Problem> refusal, Site site, Report report) {
    if (refusal.isPresent()) {
      Problem problem = refusal.get();
      report.add(site, problem.tag(), problem.certain(), problem.message());
    }
  }

  private static void idempotent(Call call, Site site, Report report) {
    if (call instanceof Call.Commands commands) {
      Reruns.check(commands, site, report);
    } else if (call instanceof Call.Script script) {
      script
          .verdict()
          .whyNotIdempotent()
          .map(why -> "The script cannot be sent again, because " + why + ". Remove @Idempotent.")
          .ifPresent(text -> report.add(site, Problem.Kind.NOT_IDEMPOTENT.tag(), true, text));
    }
  }

  private static void cached(Call call, Site site, Report report) {
    String tag = Problem.Kind.NOT_CACHEABLE.tag();
    if (call instanceof Call.Script script) {
      script
          .verdict()
          .whyNotCacheable()
          .map(why -> "The script cannot be cached, because " + why + ". Remove @Cached.")
          .ifPresent(text -> report.add(site, tag, true, text));
    } else if (call instanceof Call.Commands all && all.commands().size() == 1) {
      report(Caching.refusal(all.commands().get(0).match()), site, report);
    } else {
      report.add(
          site,
          tag,
          true,
          "Several commands cannot be cached together. Give each a method, or use one @Script.");
    }
  }

  /** On an interface the setting is meant for its reads, so only a method's own is judged. */
  private static void readFrom(Call call, Annotation options, Report report) {
    String from =
        options
            .get("readFrom", VariableElement.class)
            .map(constant -> constant.getSimpleName().toString())
            .orElse("INHERIT");
    if (call.readOnly() || from.equals("INHERIT") || from.equals("PRIMARY")) {
      return;
    }
    String advice =
        call instanceof Call.Script
            ? "Remove it; or if the script only reads, start it with #!lua flags=no-writes."
            : "Remove it; or if this only reads, use the command's _RO form, such as SORT_RO.";
    report.error(
        options.site("readFrom"),
        Tag.WRITE_ON_REPLICA,
        "readFrom = "
            + from
            + " cannot apply: this may write, so it runs on the primary. "
            + advice);
  }
}
