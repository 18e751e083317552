package dev.rubric.examples.cacheaction;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads one JSON object of parameters. A null counts as absent, and no error quotes a value. */
final class Parameters {
  private final JsonObject object;
  private final String path;

  /**
   * Refuses unknown names, since a misspelt {@code encrypt} would store secrets in the clear.
   *
   * @param path what errors put before a name
   */
  Parameters(JsonObject object, String path, List<String> known) {
    this.object = object;
    this.path = path;
    for (String name : object.keySet()) {
      // OpenWhisk adds the HTTP request to a web action's parameters under this prefix.
      if (!known.contains(name) && !name.startsWith("__ow_")) {
        throw bad(name, "is not a parameter. Choose from: " + String.join(", ", known));
      }
    }
  }

  Optional<JsonElement> get(String name) {
    return Optional.ofNullable(object.get(name)).filter(value -> !value.isJsonNull());
  }

  /** Returns the parameter even if it is JSON's null. */
  @Nullable JsonElement raw(String name) {
    return object.get(name);
  }

  /** Also takes a number or a boolean, which is what the wsk command makes of {@code -p key 7}. */
  Optional<String> text(String name) {
    return get(name).map(value -> text(name, value));
  }

  private String text(String name, JsonElement value) {
    if (!value.isJsonPrimitive()) {
      throw bad(name, "must be text");
    }
    return value.getAsString();
  }

  String required(String name) {
    return text(name).filter(text -> !text.isEmpty()).orElseThrow(() -> bad(name, "is required"));
  }

  Optional<Boolean> flag(String name) {
    return matching(name, "true|false", "must be true or false").map(Boolean::valueOf);
  }

  Optional<Duration> seconds(String name) {
    return matching(name, "[1-9][0-9]{0,8}", "must be whole seconds, from 1 to 999999999")
        .map(text -> Duration.ofSeconds(Long.parseLong(text)));
  }

  /**
   * Reads {@code "a, c"} or {@code ["a", "c"]}. The list is empty only if the parameter is absent.
   */
  List<String> names(String name) {
    JsonElement given = get(name).orElse(null);
    if (given == null) {
      return List.of();
    }
    List<String> names = new ArrayList<>();
    if (given instanceof JsonArray array) {
      array.forEach(element -> names.add(text(name, element)));
    } else {
      Stream.of(text(name, given).split(","))
          .map(String::strip)
          .filter(each -> !each.isEmpty())
          .forEach(names::add);
    }
    if (names.isEmpty()) {
      throw bad(name, "names no field");
    }
    // Each repeat of a name would add another copy of its value to the store's reply.
    return names.stream().distinct().toList();
  }

  private Optional<String> matching(String name, String pattern, String rule) {
    Optional<String> text =
        get(name).map(value -> value.isJsonPrimitive() ? value.getAsString() : "");
    if (text.isPresent() && !text.get().matches(pattern)) {
      throw bad(name, rule);
    }
    return text;
  }

  CacheException bad(String name, String rule) {
    return new CacheException(path + name + " " + rule + ".");
  }
}
