package dev.rubric.processor.read;

import dev.rubric.processor.grammar.Match;
import dev.rubric.processor.report.Site;
import java.util.List;
import java.util.Set;

/**
 * One command of a method, matched against the catalog.
 *
 * @param name its first word, in upper case
 * @param arguments all its words, the first included
 */
public record Command(String name, List<Argument> arguments, Match match, Site site) {
  /** A command that the catalog does not know is routed by its first argument. */
  Position position(int index, int member) {
    if (match.command().isEmpty()) {
      return index == 1 && member == 0 ? Position.KEY : Position.UNKNOWN;
    }
    // Within a group the server has stopped looking for options.
    Set<String> reserved = member == 0 ? match.reservedWords(index) : Set.of();
    return new Position(match.roles(index).get(member), reserved, Ranges.end(match, index));
  }
}
