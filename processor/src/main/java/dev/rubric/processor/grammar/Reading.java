package dev.rubric.processor.grammar;

import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What one form of a command comes to.
 *
 * @param reserved by word index, the keywords that a run-time value there must not spell
 * @param open whether words that are unknown until run time may add options
 */
record Reading(
    List<Binding> bindings,
    Map<Integer, Set<String>> reserved,
    List<Problem> problems,
    boolean open) {

  boolean isValid() {
    return Problem.noneIsCertain(problems);
  }
}
