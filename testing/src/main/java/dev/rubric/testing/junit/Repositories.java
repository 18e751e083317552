package dev.rubric.testing.junit;

import static java.util.stream.Collectors.joining;

import dev.rubric.Redis;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.ExtensionConfigurationException;
import org.junit.platform.commons.JUnitException;
import org.junit.platform.commons.support.conversion.ConversionSupport;

/** Finds and constructs generated classes. It goes by name, as annotations are gone at run time. */
final class Repositories {
  private Repositories() {}

  /** Returns the constructor of the class generated for an interface, given either of the two. */
  static Optional<Constructor<?>> generated(Class<?> type) {
    if (!type.isInterface()) {
      return Stream.of(type.getInterfaces())
          .filter(parent -> generatedName(parent).equals(type.getName()))
          .findAny()
          .flatMap(Repositories::generated);
    }
    try {
      Class<?> generated = Class.forName(generatedName(type), false, type.getClassLoader());
      return Stream.of(generated.getDeclaredConstructors())
          .filter(each -> type.isAssignableFrom(generated) && each.getParameterCount() > 0)
          .filter(each -> each.getParameterTypes()[0] == Redis.class)
          .findAny();
    } catch (ClassNotFoundException e) {
      return Optional.empty();
    }
  }

  static Object create(Class<?> type, Redis redis, String[] bound) {
    Constructor<?> constructor = generated(type).orElseThrow(() -> notGenerated(type));
    Class<?>[] types = constructor.getParameterTypes();
    if (types.length != 1 + bound.length) {
      throw badBoundValues(constructor, "but got " + bound.length, null);
    }
    @Nullable Object[] arguments = new Object[types.length];
    arguments[0] = redis;
    for (int i = 1; i < types.length; i++) {
      try {
        arguments[i] = ConversionSupport.convert(bound[i - 1], types[i], type.getClassLoader());
      } catch (JUnitException e) {
        throw badBoundValues(constructor, "and number " + i + " cannot be made from its text", e);
      }
    }
    try {
      constructor.setAccessible(true);
      return constructor.newInstance(arguments);
    } catch (ReflectiveOperationException e) {
      Throwable cause = e instanceof InvocationTargetException ? e.getCause() : e;
      throw new ExtensionConfigurationException(
          "Cannot construct " + constructor.getName() + ": " + cause, cause);
    }
  }

  private static String generatedName(Class<?> type) {
    Class<?> outer = type.getEnclosingClass();
    if (outer == null) {
      return type.getName() + "Impl";
    }
    return generatedName(outer).replaceFirst("Impl$", "_") + type.getSimpleName() + "Impl";
  }

  private static RuntimeException notGenerated(Class<?> type) {
    return new ExtensionConfigurationException(
        "Cannot inject %s: there is no generated class %s. Is it a @RedisRepository, and did the processor run?"
            .formatted(type.getName(), generatedName(type)));
  }

  private static RuntimeException badBoundValues(
      Constructor<?> constructor, String problem, @Nullable Throwable cause) {
    String name = constructor.getDeclaringClass().getSimpleName();
    String types =
        Stream.of(constructor.getParameterTypes())
            .skip(1)
            .map(Class::getSimpleName)
            .collect(joining(", "));
    return new ExtensionConfigurationException(
        (name + " takes the bound values (" + types + "), " + problem + ".")
            + " Give them as @Injected(bound = {...}), or inject Redis and call"
            + (" new " + name + "(redis, ...) in a @BeforeEach method."),
        cause);
  }
}
