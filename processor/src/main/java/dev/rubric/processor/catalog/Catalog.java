package dev.rubric.processor.catalog;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/** The known commands. A command's definition is read on first use. Safe to share. */
public final class Catalog {
  private final List<Definition> definitions;
  private final Corrections corrections;
  private final NavigableMap<String, List<Definition>> byName = new TreeMap<>();
  private final Map<String, List<CommandSpec>> specs = new ConcurrentHashMap<>();

  private Catalog(List<Definition> definitions, Corrections corrections) {
    this.definitions = definitions;
    this.corrections = corrections;
    for (Definition definition : definitions) {
      byName.computeIfAbsent(definition.name(), name -> new ArrayList<>()).add(definition);
    }
  }

  /** The commands of the newest Redis and Valkey. */
  public static Catalog bundled() {
    return Bundled.CATALOG;
  }

  /**
   * This catalog, and the commands and options that a user's file adds to it.
   *
   * @throws CatalogException if the file is missing or is no sound catalog
   */
  public Catalog with(Path file) {
    List<Definition> all = new ArrayList<>(definitions);
    all.addAll(CatalogFile.read(file, corrections));
    return new Catalog(all, corrections);
  }

  /** Every name, sorted. A subcommand's is that of its container, a space and its own. */
  public Set<String> names() {
    return Collections.unmodifiableSet(byName.keySet());
  }

  /** The definitions of a command, Redis's first, or none. The name may be in any letter case. */
  public List<CommandSpec> find(String name) {
    List<Definition> found = byName.get(upper(name));
    return found == null ? List.of() : specs.computeIfAbsent(upper(name), unused -> read(found));
  }

  private List<CommandSpec> read(List<Definition> found) {
    List<CommandSpec> read = new ArrayList<>();
    for (Definition definition : found) {
      for (CommandSpec spec : definition.read(corrections)) {
        if (!spec.fromUser() || addsTo(read, spec)) {
          read.add(spec);
        }
      }
    }
    read.sort(Comparator.comparing(CommandSpec::fromUser).thenComparing(CommandSpec::product));
    return List.copyOf(read);
  }

  /** The corrections fit our own grammars best, so a user's is kept only for a new option. */
  private static boolean addsTo(List<CommandSpec> known, CommandSpec spec) {
    List<String> keywords =
        known.stream()
            .filter(other -> other.product().equals(spec.product()))
            .flatMap(other -> other.syntax().keywords())
            .toList();
    return known.stream().noneMatch(other -> other.product().equals(spec.product()))
        || !keywords.containsAll(spec.syntax().keywords().toList());
  }

  private static String upper(String name) {
    return name.toUpperCase(Locale.ROOT);
  }

  private static final class Bundled {
    static final Catalog CATALOG =
        new Catalog(
            CatalogFile.commands(Block.ofResource(Catalog.class, "commands.catalog")).stream()
                .map(block -> Definition.of(block, false))
                .toList(),
            new Corrections(Block.ofResource(Catalog.class, "corrections.txt")));
  }
}
