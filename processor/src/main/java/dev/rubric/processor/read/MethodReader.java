package dev.rubric.processor.read;

import dev.rubric.processor.model.Method;
import dev.rubric.processor.report.Nesting;
import dev.rubric.processor.report.Refusal;
import dev.rubric.processor.report.Report;
import dev.rubric.processor.report.Tag;
import dev.rubric.processor.template.Placeholder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeMirror;

/** Reads one method that calls Redis. */
final class MethodReader {
  private final Context context;
  private final Report report;
  private final List<Ref> bound;

  MethodReader(Context context, List<Ref> bound) {
    this.context = context;
    this.report = context.report();
    this.bound = bound;
  }

  Optional<Reading> read(Member member) {
    Annotation annotation = annotation(member);
    boolean isScript = annotation.name().equals("Script");
    List<Annotation.Text> texts = new ArrayList<>();
    for (String name : isScript ? List.of("keys", "args") : List.of("value")) {
      texts.addAll(annotation.texts(name));
    }
    List<Templates.Parsed> templates = Templates.parse(texts, report).orElse(null);
    if (templates == null) {
      return Optional.empty();
    }
    List<Placeholder> placeholders = Templates.placeholders(templates);
    requireNames(member, placeholders);
    Scope scope = new Scope(member, bound, context.solver());
    ArgumentReader arguments = new ArgumentReader(scope, placeholders, report);
    ResultReader results = new ResultReader(context.repository(), member, context.solver(), report);
    Method.Options options = OptionsReader.read(context.repository(), member, report);
    Optional<Call> read =
        isScript
            ? new ScriptReader(context, arguments, results).read(annotation, templates)
            : new CommandReader(context, arguments, results).read(annotation, templates);
    boolean atomic = annotation.get("atomic", Boolean.class).orElse(true);

    return read.map(
        call -> {
          Optional<Method.Cache> cache =
              CacheReader.read(member, placeholders, scope, results.declared(), context);
          Method.Policy policy = new Method.Policy(safety(member, call), atomic, options, cache);
          Method method =
              new Method(
                  context.repository().getSimpleName() + "." + member.name(),
                  header(member),
                  policy,
                  call.start(),
                  call.steps(),
                  call.result());
          List<Placeholder> uses = new ArrayList<>(placeholders);
          call.result()
              .listener()
              .ifPresent(
                  name ->
                      uses.add(
                          new Placeholder(
                              List.of(name), Placeholder.Form.VALUE, Optional.empty())));
          return new Reading(member, annotation, uses, call, method);
        });
  }

  private static Annotation annotation(Member member) {
    Optional<Annotation> command = member.annotation("RedisCommand");
    Optional<Annotation> script = member.annotation("Script");
    if (command.isPresent() && script.isPresent()) {
      throw new Refusal(
          Tag.MISPLACED_ANNOTATION,
          member.name() + " has both @RedisCommand and @Script. Keep one of them.");
    }
    return command
        .or(() -> script)
        .orElseThrow(
            () ->
                new Refusal(
                    Tag.MISSING_COMMAND,
                    member.name()
                        + " is abstract but says nothing to send. Add @RedisCommand, @Script or"
                        + " @Bound, or give it a body."));
  }

  /** A lost name must not pass unseen: a bound value of that name would silently take its place. */
  private void requireNames(Member member, List<Placeholder> placeholders) {
    if (Nesting.together(member.element(), context.repository())) {
      return;
    }
    List<String> names = member.parameterNames();
    Set<String> used =
        placeholders.stream().map(each -> each.path().get(0)).collect(Collectors.toSet());
    for (int i = 0; i < names.size(); i++) {
      if (names.get(i).equals("arg" + i) && !used.contains(names.get(i))) {
        throw new Refusal(
            Tag.LOST_PARAMETER_NAMES,
            "The class file has no parameter names. Compile that interface with -parameters, or put"
                + " @Param on each parameter.");
      }
    }
  }

  private static Method.Safety safety(Member member, Call call) {
    if (call.readOnly()) {
      return Method.Safety.READ;
    }
    return member.annotation("Idempotent").isPresent()
        ? Method.Safety.IDEMPOTENT_WRITE
        : Method.Safety.WRITE;
  }

  private static Method.Header header(Member member) {
    ExecutableType type = member.type();
    List<String> names = member.parameterNames();
    List<Method.Parameter> parameters = new ArrayList<>();
    for (TypeMirror parameter : type.getParameterTypes()) {
      parameters.add(new Method.Parameter(names.get(parameters.size()), parameter));
    }
    return new Method.Header(
        member.name(),
        List.copyOf(type.getTypeVariables()),
        parameters,
        member.element().isVarArgs(),
        type.getReturnType(),
        member.element().getAnnotation(Deprecated.class) != null);
  }
}
