package dev.rubric.testing.junit;

import static org.junit.platform.commons.support.AnnotationSupport.findAnnotatedFields;
import static org.junit.platform.commons.support.AnnotationSupport.findAnnotation;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.util.Optional;
import org.junit.jupiter.api.TestInstance.Lifecycle;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionConfigurationException;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ExtensionContext.Namespace;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolutionException;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** Opens a {@link Fixture} when a test first needs it, and closes it after the test. */
final class RedisExtension implements BeforeEachCallback, AfterEachCallback, ParameterResolver {
  private static final Namespace NAMESPACE = Namespace.create(RedisExtension.class);

  @Override
  public void beforeEach(ExtensionContext context) throws IllegalAccessException {
    for (Object instance : context.getRequiredTestInstances().getAllInstances()) {
      for (Field field : findAnnotatedFields(instance.getClass(), Injected.class)) {
        requireOwn(field, instance, context);
        field.setAccessible(true);
        String[] bound = field.getAnnotation(Injected.class).bound();
        field.set(instance, fixture(context).provide(field.getType(), bound));
      }
    }
  }

  @Override
  public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
    Parameter declared = parameter.getParameter();
    // Another annotation, such as Mockito's, says that the parameter is another extension's.
    return parameter.isAnnotated(Injected.class)
        || (declared.getAnnotations().length == 0 && Fixture.recognizes(declared.getType()));
  }

  @Override
  public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
    if (context.getTestMethod().isEmpty()
        || !(parameter.getDeclaringExecutable() instanceof Method)) {
      throw new ParameterResolutionException(
          "Each test has a server of its own, so nothing can be injected into "
              + parameter.getDeclaringExecutable()
              + ". Use an @Injected field, or a parameter of a test or @BeforeEach method.");
    }
    String[] bound =
        parameter.findAnnotation(Injected.class).map(Injected::bound).orElse(new String[0]);
    return fixture(context).provide(parameter.getParameter().getType(), bound);
  }

  @Override
  public void afterEach(ExtensionContext context) {
    Fixture fixture = context.getStore(NAMESPACE).remove(Fixture.class, Fixture.class);
    if (fixture != null) {
      fixture.close();
    }
  }

  private static Fixture fixture(ExtensionContext context) {
    ExtensionContext.Store store = context.getStore(NAMESPACE);
    Fixture fixture = store.get(Fixture.class, Fixture.class);
    if (fixture == null) {
      Optional<RedisTest> test = nearest(context);
      fixture =
          new Fixture(
              test.map(RedisTest::value).orElse(Backend.IN_JVM),
              test.map(RedisTest::settings).orElse(""),
              context.getRoot().getStore(NAMESPACE).getOrComputeIfAbsent(Servers.class));
      store.put(Fixture.class, fixture);
    }
    return fixture;
  }

  private static Optional<RedisTest> nearest(ExtensionContext context) {
    return findAnnotation(context.getElement(), RedisTest.class)
        .or(() -> context.getParent().flatMap(RedisExtension::nearest));
  }

  /** Refuses a field in which one test could find another's client. */
  private static void requireOwn(Field field, Object instance, ExtensionContext context) {
    if (Modifier.isStatic(field.getModifiers()) || Modifier.isFinal(field.getModifiers())) {
      throw new ExtensionConfigurationException(
          field + " is set anew for each test, so it cannot be static or final.");
    }
    if (isSharedAtOnce(instance, context, false)) {
      throw new ExtensionConfigurationException(
          field + " would be shared by concurrent tests under PER_CLASS. Use a parameter.");
    }
  }

  private static boolean isSharedAtOnce(
      Object instance, ExtensionContext context, boolean concurrentBelow) {
    boolean holdsInstance =
        context.getTestMethod().isEmpty()
            && context.getTestInstanceLifecycle().equals(Optional.of(Lifecycle.PER_CLASS))
            && context.getTestInstances().stream()
                .flatMap(instances -> instances.getAllInstances().stream())
                .anyMatch(held -> held == instance);
    boolean concurrent = concurrentBelow || context.getExecutionMode() == ExecutionMode.CONCURRENT;
    return (holdsInstance && concurrentBelow)
        || context.getParent().filter(up -> isSharedAtOnce(instance, up, concurrent)).isPresent();
  }
}
