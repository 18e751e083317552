package dev.rubric.catalogtool;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Part of a RESP2 reply. A part that is missing reads as empty. */
record Node(@Nullable Object value) {
  String text() {
    return value instanceof byte[] bytes
        ? new String(bytes, UTF_8)
        : value == null ? "" : "" + value;
  }

  List<Node> items() {
    return value instanceof List<?> list ? list.stream().map(Node::new).toList() : List.of();
  }

  List<String> texts() {
    return items().stream().map(Node::text).toList();
  }

  Node item(int index) {
    return new Node(value instanceof List<?> list && index < list.size() ? list.get(index) : null);
  }

  /** Reads a flat list of names and values. */
  Map<String, Node> fields() {
    Map<String, Node> fields = new LinkedHashMap<>();
    List<Node> items = items();
    for (int i = 0; i + 1 < items.size(); i += 2) {
      fields.put(items.get(i).text(), items.get(i + 1));
    }
    return fields;
  }

  Node field(String name) {
    return fields().getOrDefault(name, new Node(null));
  }
}
