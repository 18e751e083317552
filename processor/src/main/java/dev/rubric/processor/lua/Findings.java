package dev.rubric.processor.lua;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Collects findings by line of the joined text, and places them in the sources. */
final class Findings {
  private record Entry(String tag, boolean isError, int line, String message) {}

  private final TreeMap<Integer, String> namesByFirstLine = new TreeMap<>();
  private final Set<Entry> entries = new LinkedHashSet<>();

  Findings(List<LuaSource> sources) {
    int line = 1;
    for (LuaSource source : sources) {
      namesByFirstLine.put(line, source.name());
      line += (int) source.text().chars().filter(c -> c == '\n').count() + 1;
    }
  }

  void error(String tag, int line, String message) {
    add(tag, true, line, message);
  }

  void warning(String tag, int line, String message) {
    add(tag, false, line, message);
  }

  void add(String tag, boolean isError, int line, String message) {
    entries.add(new Entry(tag, isError, line, message));
  }

  /** Returns words such as " at lock.lua:3". */
  String at(int line) {
    Map.Entry<Integer, String> source = namesByFirstLine.floorEntry(line);
    return " at " + source.getValue() + ":" + (line - source.getKey() + 1);
  }

  List<Finding> toList() {
    List<Finding> findings = new ArrayList<>();
    for (Entry entry : entries.stream().sorted(Comparator.comparingInt(Entry::line)).toList()) {
      Map.Entry<Integer, String> source = namesByFirstLine.floorEntry(entry.line());
      int line = entry.line() - source.getKey() + 1;
      findings.add(
          new Finding(entry.tag(), entry.isError(), source.getValue(), line, entry.message()));
    }
    return List.copyOf(findings);
  }
}
