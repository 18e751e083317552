package dev.rubric.catalogtool;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Lays out a catalog file: commands by name, written once where the products agree. */
final class CatalogText {
  private CatalogText() {}

  static String of(List<Snapshot> snapshots) {
    StringBuilder text = new StringBuilder("rubric-catalog 1\n");
    Map<String, Map<List<String>, Map<String, String>>> commands = new TreeMap<>();
    for (Snapshot snapshot : snapshots) {
      text.append("# from %s %s\n".formatted(snapshot.product(), snapshot.version()));
      for (Entry entry : snapshot.entries()) {
        commands
            .computeIfAbsent(entry.name(), name -> new LinkedHashMap<>())
            .computeIfAbsent(entry.facts(), facts -> new TreeMap<>())
            .putIfAbsent(snapshot.product(), entry.since());
      }
    }
    commands.forEach(
        (name, variants) ->
            variants.forEach(
                (facts, products) -> {
                  text.append(name);
                  products.forEach((product, since) -> text.append(" " + product + "=" + since));
                  facts.forEach(fact -> text.append("\n  ").append(fact));
                  text.append('\n');
                }));
    return text.append("end\n").toString();
  }
}
