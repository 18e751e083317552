package dev.rubric.processor;

import com.google.auto.service.AutoService;
import com.google.common.base.Suppliers;
import com.google.common.base.Throwables;
import dev.rubric.processor.check.Checks;
import dev.rubric.processor.grammar.CommandChecker;
import dev.rubric.processor.lua.ScriptFiles;
import dev.rubric.processor.read.Annotation;
import dev.rubric.processor.read.Context;
import dev.rubric.processor.read.RepositoryReader;
import dev.rubric.processor.report.Report;
import dev.rubric.processor.report.Site;
import dev.rubric.processor.report.Tag;
import dev.rubric.processor.types.TypeSolver;
import dev.rubric.processor.write.RepositoryWriter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/** Checks each {@code @RedisRepository} interface and generates its implementation. */
@AutoService(Processor.class)
public final class RubricProcessor extends AbstractProcessor {
  // Elements go stale between rounds, so only names are kept.
  private final Set<String> sourceTypes = new HashSet<>();
  private final Set<Name> deferred = new LinkedHashSet<>();
  private final Supplier<ScriptFiles> scriptFiles =
      Suppliers.memoize(
          () -> new ScriptFiles(processingEnv.getFiler(), processingEnv.getOptions()));

  private boolean optionsRead;
  private Optional<CommandChecker> checker = Optional.empty();

  /** A type's name, with that of its module if it is in a named one. */
  private record Name(String module, String type) {}

  /** Claims its own output's marker too, or {@code -Xlint:processing} would warn of it. */
  @Override
  public Set<String> getSupportedAnnotationTypes() {
    return Set.of(Annotation.PACKAGE + "*", RepositoryWriter.GENERATED);
  }

  @Override
  public Set<String> getSupportedOptions() {
    return Set.of(ScriptFiles.OPTION, CompilerOptions.SERVER, CompilerOptions.CATALOG);
  }

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  @SuppressWarnings("DoNotClaimAnnotations") // Unclaimed ones fail a build with -Xlint:all -Werror.
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    ElementFilter.typesIn(round.getRootElements())
        .forEach(type -> sourceTypes.add(type.getQualifiedName().toString()));
    List<TypeElement> repositories = new ArrayList<>(deferred.stream().map(this::find).toList());
    deferred.clear();
    for (TypeElement annotation : annotations) {
      if (annotation.getQualifiedName().contentEquals(Annotation.PACKAGE + "RedisRepository")) {
        repositories.addAll(ElementFilter.typesIn(round.getElementsAnnotatedWith(annotation)));
      }
    }
    for (TypeElement repository : repositories) {
      Report report = new Report(repository, sourceTypes);
      if (!optionsRead) {
        // A bad option is told once, at the first interface, and then nothing is generated.
        optionsRead = true;
        checker =
            report.attempt(
                Site.of(repository), () -> CompilerOptions.checker(processingEnv.getOptions()));
      }
      checker.ifPresent(commands -> generate(repository, commands, report));
      if (report.mayResolveLater() && !round.processingOver()) {
        deferred.add(name(repository));
      } else {
        report.printTo(processingEnv.getMessager());
      }
    }
    return true;
  }

  private void generate(TypeElement type, CommandChecker commands, Report report) {
    Elements elements = processingEnv.getElementUtils();
    Types types = processingEnv.getTypeUtils();
    TypeSolver solver = new TypeSolver(elements, types, elements.getPackageOf(type));
    Context context = new Context(type, solver, commands, scriptFiles.get(), report);
    try {
      Optional<RepositoryReader.Result> read =
          report.attempt(Site.of(type), new RepositoryReader(context, elements, types)::read);
      read.ifPresent(result -> result.readings().forEach(method -> Checks.run(method, context)));
      if (report.isClean()) {
        new RepositoryWriter(read.orElseThrow().repository(), elements)
            .writeTo(processingEnv.getFiler());
      }
    } catch (IOException e) {
      report.error(
          Site.of(type),
          Tag.CANNOT_WRITE,
          "Cannot write the implementation: "
              + e.getMessage()
              + ". If a class has its name, rename one.");
    } catch (RuntimeException e) {
      report.error(
          Site.of(type),
          Tag.INTERNAL_ERROR,
          "Rubric's processor failed. Please report this, with the interface:\n"
              + Throwables.getStackTraceAsString(e));
    }
  }

  private Name name(TypeElement type) {
    ModuleElement module = processingEnv.getElementUtils().getModuleOf(type);
    return new Name(
        module == null ? "" : module.getQualifiedName().toString(),
        type.getQualifiedName().toString());
  }

  private TypeElement find(Name name) {
    Elements elements = processingEnv.getElementUtils();
    return name.module().isEmpty()
        ? elements.getTypeElement(name.type())
        : elements.getTypeElement(elements.getModuleElement(name.module()), name.type());
  }
}
