package dev.rubric.processor.catalog;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The file {@code corrections.txt}, whose header explains its lines. */
final class Corrections {
  private final Map<String, List<String>> linesByName = new HashMap<>();

  Corrections(List<Block> blocks) {
    for (Block block : blocks) {
      for (String name : block.names()) {
        linesByName.computeIfAbsent(name, unused -> new ArrayList<>()).addAll(block.lines());
      }
    }
  }

  Correction of(String command, String product, boolean module) {
    List<String> all = new ArrayList<>(linesByName.getOrDefault(command, List.of()));
    if (!module) {
      all.addAll(linesByName.getOrDefault("*", List.of()));
    }
    String prefix = product + ": ";
    List<String> lines =
        all.stream().map(l -> l.startsWith(prefix) ? l.substring(prefix.length()) : l).toList();
    return new Correction(new Block(0, command, lines));
  }
}
