package dev.rubric.internal.route;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rubric.Reply;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads the replies that describe a deployment, under either protocol. */
final class Replies {
  private Replies() {}

  /** Returns the elements, and none for anything that has none. */
  static List<Reply> elements(Reply reply) {
    if (reply instanceof Reply.Array array) {
      return array.elements();
    }
    return reply instanceof Reply.Pairs pairs ? pairs.keysAndValues() : List.of();
  }

  /** Returns a string or number as text, and the empty text for anything else. */
  static String text(Reply reply) {
    if (reply instanceof Reply.Bulk bulk) {
      return new String(bulk.bytes(), UTF_8);
    }
    if (reply instanceof Reply.Status status) {
      return status.text();
    }
    return reply instanceof Reply.Int number ? Long.toString(number.value()) : "";
  }

  static int integer(Reply reply) {
    return Integer.parseInt(text(reply));
  }

  static Map<String, String> fields(Reply reply) {
    List<Reply> elements = elements(reply);
    Map<String, String> fields = new HashMap<>();
    for (int i = 0; i + 1 < elements.size(); i += 2) {
      fields.put(text(elements.get(i)), text(elements.get(i + 1)));
    }
    return fields;
  }
}
