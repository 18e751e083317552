package dev.rubric.processor.read;

import dev.rubric.processor.report.Site;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ExecutableType;

/**
 * A method as the repository has it.
 *
 * @param type its signature, with the type arguments of its interface filled in
 */
public record Member(ExecutableElement element, ExecutableType type) {
  public String name() {
    return element.getSimpleName().toString();
  }

  public Site site() {
    return Site.of(element);
  }

  public Optional<Annotation> annotation(String name) {
    return Annotation.on(element, name);
  }

  /** Returns the names by which templates know the parameters. */
  public List<String> parameterNames() {
    List<String> names = new ArrayList<>();
    for (VariableElement parameter : element.getParameters()) {
      names.add(
          Annotation.on(parameter, "Param")
              .flatMap(param -> param.get("value", String.class))
              .orElse(parameter.getSimpleName().toString()));
    }
    return names;
  }
}
