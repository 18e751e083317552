package dev.rubric.examples.cacheaction;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An activation's parameters, all checked before anything is stored.
 *
 * @param many whether the operations came as {@code items}, and are answered so
 */
record Request(
    Store.Address address, List<Item> items, boolean many, @Nullable Duration ttl, Values values) {
  /** A write if it has a value, which may be JSON's null, and otherwise a read. */
  record Item(String key, @Nullable JsonElement value, List<String> fields) {}

  private static final List<String> ITEM = List.of("key", "value", "fields");
  private static final List<String> ALL =
      List.of(
          "host",
          "auth",
          "key",
          "value",
          "fields",
          "items",
          "max_ttl",
          "encrypt",
          "encryption_key",
          "context");
  private static final int MAX_ITEMS = 4096;
  private static final int MAX_DEPTH = 100;

  static Request parse(JsonObject json) {
    Parameters given = new Parameters(json, "", ALL);
    boolean many = given.get("items").isPresent();
    return new Request(
        new Store.Address(given.required("host"), given.text("auth").orElse(null)),
        many ? items(given) : List.of(item(given)),
        many,
        given.seconds("max_ttl").orElse(null),
        values(given));
  }

  private static Values values(Parameters given) {
    // Whoever gives a key expects it to be used.
    boolean encrypt = given.flag("encrypt").orElse(given.get("encryption_key").isPresent());
    return encrypt ? Values.encrypted(given.required("encryption_key")) : Values.plain();
  }

  private static List<Item> items(Parameters given) {
    for (String name : ITEM) {
      if (given.get(name).isPresent()) {
        throw given.bad(name, "cannot stand beside items. Move it into an item");
      }
    }
    if (!(given.raw("items") instanceof JsonArray array) || array.size() > MAX_ITEMS) {
      throw given.bad("items", "must be an array of at most " + MAX_ITEMS + " objects");
    }
    List<Item> items = new ArrayList<>();
    for (JsonElement element : array) {
      String name = "items[" + items.size() + "]";
      if (!(element instanceof JsonObject object)) {
        throw given.bad(name, "must be an object");
      }
      items.add(item(new Parameters(object, name + ".", ITEM)));
    }
    return items;
  }

  private static Item item(Parameters given) {
    Item item = new Item(given.required("key"), given.raw("value"), given.names("fields"));
    if (item.value() != null && !item.fields().isEmpty()) {
      throw given.bad("fields", "is for reading, and cannot stand beside value");
    }
    if (item.value() != null && isDeeper(item.value(), MAX_DEPTH)) {
      throw given.bad("value", "is nested more than " + MAX_DEPTH + " levels deep");
    }
    return item;
  }

  private static boolean isDeeper(JsonElement value, int levels) {
    if (value instanceof JsonObject object) {
      return levels == 0
          || object.entrySet().stream().anyMatch(field -> isDeeper(field.getValue(), levels - 1));
    }
    if (value instanceof JsonArray array) {
      return levels == 0
          || IntStream.range(0, array.size()).anyMatch(i -> isDeeper(array.get(i), levels - 1));
    }
    return false;
  }
}
