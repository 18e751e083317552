package dev.rubric.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.List;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.util.Elements;

/** Writes the nested class whose methods queue their calls, and the method that returns it. */
final class QueuedView {
  private final ClassName name;
  private final String factory;
  private final TypeSpec.Builder type;

  /** Takes the methods of the interface, so as to take the place of none. */
  QueuedView(ClassName outer, List<ExecutableElement> declared, Elements elements) {
    // A type of the unnamed package has no longer name by which to get past a nested one.
    boolean hides = outer.packageName().isEmpty() && elements.getTypeElement("Queued") != null;
    name = outer.nestedClass(hides ? "Queued_" : "Queued");
    factory = declared.stream().anyMatch(QueuedView::isLikeFactory) ? "in_" : "in";
    type =
        TypeSpec.classBuilder(name)
            .addJavadoc("The methods of the repository, with results that wait for a queue.\n")
            .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
            .addField(Support.CALL_QUEUE, "queue", Modifier.PRIVATE, Modifier.FINAL)
            .addMethod(
                MethodSpec.constructorBuilder()
                    .addModifiers(Modifier.PRIVATE)
                    .addParameter(Support.CALL_QUEUE, "queue")
                    .addStatement("this.queue = queue")
                    .build());
  }

  void add(MethodSpec method) {
    type.addMethod(method);
  }

  void addTo(TypeSpec.Builder outer) {
    outer
        .addMethod(
            MethodSpec.methodBuilder(factory)
                .addJavadoc("Returns a view whose calls join a pipeline or a transaction.\n")
                .addModifiers(Modifier.PUBLIC)
                .addParameter(Support.CALL_QUEUE, "queue")
                .returns(name)
                .addStatement("return new $T(queue)", name)
                .build())
        .addType(type.build());
  }

  private static boolean isLikeFactory(ExecutableElement method) {
    return method.getSimpleName().contentEquals("in")
        && method.getParameters().size() == 1
        && TypeName.get(method.getParameters().get(0).asType()).equals(Support.CALL_QUEUE);
  }
}
