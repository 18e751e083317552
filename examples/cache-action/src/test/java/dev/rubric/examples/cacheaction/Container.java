package dev.rubric.examples.cacheaction;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;

/** Calls the action as OpenWhisk does: from a class loader whose parent has Gson and no Rubric. */
final class Container {
  private Container() {}

  /** Takes the jar, the action's class, and the parameters of each activation. */
  public static void main(String[] arguments) throws Exception {
    try (var loader = new URLClassLoader(new URL[] {Path.of(arguments[0]).toUri().toURL()})) {
      Method main = loader.loadClass(arguments[1]).getMethod("main", JsonObject.class);
      for (String parameters : List.of(arguments).subList(2, arguments.length)) {
        System.out.println((JsonObject) main.invoke(null, JsonParser.parseString(parameters)));
      }
    }
  }
}
