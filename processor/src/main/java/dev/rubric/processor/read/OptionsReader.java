package dev.rubric.processor.read;

import dev.rubric.processor.model.Method;
import dev.rubric.processor.report.Nesting;
import dev.rubric.processor.report.Refusal;
import dev.rubric.processor.report.Report;
import dev.rubric.processor.report.Tag;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;

/** Reads {@code CallOptions}. */
final class OptionsReader {
  private static final Pattern TIME = Pattern.compile("(\\d{1,9}) ?(ms|s|m|h)");
  private static final Map<String, Long> MILLIS =
      Map.of("ms", 1L, "s", 1_000L, "m", 60_000L, "h", 3_600_000L);

  private OptionsReader() {}

  /** Takes each setting from the method, else its interface, else the repository. */
  static Method.Options read(TypeElement repository, Member member, Report report) {
    List<Annotation> nearestFirst = new ArrayList<>();
    for (Element element :
        List.of(member.element(), Nesting.enclosing(member.element()), repository)) {
      Annotation.on(element, "CallOptions").ifPresent(nearestFirst::add);
    }
    return new Method.Options(
        first(nearestFirst, options -> timeout(options, report)),
        first(nearestFirst, options -> retries(options, report)),
        first(nearestFirst, OptionsReader::readFrom));
  }

  private static <T> Optional<T> first(
      List<Annotation> annotations, Function<Annotation, Optional<T>> setting) {
    for (Annotation options : annotations) {
      Optional<T> value = setting.apply(options);
      if (value.isPresent()) {
        return value;
      }
    }
    return Optional.empty();
  }

  private static Optional<Long> timeout(Annotation options, Report report) {
    return options
        .get("timeout", String.class)
        .filter(text -> !text.isEmpty())
        .flatMap(text -> report.attempt(options.site("timeout"), () -> millis(text, "timeout")));
  }

  static long millis(String text, String setting) {
    Matcher time = TIME.matcher(text.strip());
    long millis =
        time.matches() ? Long.parseLong(time.group(1)) * MILLIS.getOrDefault(time.group(2), 0L) : 0;
    if (millis == 0) {
      throw new Refusal(
          Tag.INVALID_OPTION,
          "\""
              + text
              + "\" is no "
              + setting
              + ". Write a whole number above zero and ms, s, m or h.");
    }
    return millis;
  }

  private static Optional<Integer> retries(Annotation options, Report report) {
    Optional<Integer> retries = options.get("retries", Integer.class);
    if (retries.orElse(0) < -1) {
      report.error(
          options.site("retries"),
          Tag.INVALID_OPTION,
          "retries cannot be negative. Write 0 for none, or leave it out for the client's.");
    }
    return retries.filter(count -> count >= 0);
  }

  private static Optional<String> readFrom(Annotation options) {
    return options
        .get("readFrom", VariableElement.class)
        .map(constant -> constant.getSimpleName().toString())
        .filter(name -> !name.equals("INHERIT"));
  }
}
