package dev.rubric.processor.write;

import dev.rubric.processor.types.TypeNames;
import java.util.List;
import javax.lang.model.element.ExecutableElement;

/** Writes the nested class whose methods queue their calls, and the method that returns it. */
final class QueuedView {
  private final String name;
  private final String factory;
  private final Source methods = new Source(2);

  /** Takes the methods of the interface, so as to take the place of none. */
  QueuedView(String name, List<ExecutableElement> declared) {
    this.name = name;
    this.factory = declared.stream().anyMatch(QueuedView::isLikeFactory) ? "in_" : "in";
  }

  Source methods() {
    return methods;
  }

  void addTo(Source outer, Imports imports) {
    String queue = imports.of(Support.CALL_QUEUE) + " queue";
    outer
        .blank()
        .javadoc("Returns a view whose calls join a pipeline or a transaction.")
        .open("public " + name + " " + factory + "(" + queue + ")")
        .line("return new " + name + "(queue);")
        .close()
        .blank()
        .javadoc("The methods of the repository, with results that wait for a queue.")
        .open("public final class " + name)
        .line("private final " + queue + ";")
        .blank()
        .open("private " + name + "(" + queue + ")")
        .line("this.queue = queue;")
        .close()
        .add(methods)
        .close();
  }

  private static boolean isLikeFactory(ExecutableElement method) {
    return method.getSimpleName().contentEquals("in")
        && method.getParameters().size() == 1
        && TypeNames.qualified(method.getParameters().get(0).asType())
            .equals(Support.CALL_QUEUE.qualifiedName);
  }
}
