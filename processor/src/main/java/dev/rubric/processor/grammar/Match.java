package dev.rubric.processor.grammar;

import dev.rubric.processor.catalog.CommandSpec;
import dev.rubric.processor.catalog.Role;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a command's words mean, and what is wrong with them. Indexes are those of {@link Word}. */
public final class Match {
  /**
   * One choice of optional clauses and enum constants.
   *
   * @param arguments the keywords given, in upper case, and the names of the values, in lower case
   * @param open whether words that are unknown until run time may add more
   * @param varied the index of a word that sets this form apart from the plainest, or -1
   */
  public record Form(Set<String> arguments, boolean open, int varied) {}

  private final @Nullable CommandSpec command;
  private final List<Word> words;
  private final List<List<Role>> roles;
  private final Map<Integer, Set<String>> reserved;
  private final List<Form> forms;
  private final List<Problem> problems;

  Match(
      @Nullable CommandSpec command,
      List<Word> words,
      List<List<Role>> roles,
      Map<Integer, Set<String>> reserved,
      List<Form> forms,
      List<Problem> problems) {
    this.command = command;
    this.words = words;
    this.roles = roles;
    this.reserved = reserved;
    this.forms = forms;
    this.problems = problems;
  }

  static Match unknown(List<Word> words, List<Problem> problems) {
    List<Word> flat = Word.flatten(words);
    List<List<Role>> roles =
        flat.stream()
            .map(word -> Collections.nCopies(Token.of(0, word).members().size(), Role.UNKNOWN))
            .toList();
    return new Match(null, flat, roles, Map.of(), List.of(), problems);
  }

  Match withProblems(List<Problem> others) {
    return new Match(command, words, roles, reserved, forms, others);
  }

  /** The command or subcommand; empty if it is unknown. */
  public Optional<CommandSpec> command() {
    return Optional.ofNullable(command);
  }

  /** Such as {@code GET} or {@code XGROUP CREATE}; empty if the command is unknown. */
  public String name() {
    return command == null ? "" : command.name();
  }

  /** The words by index. */
  public List<Word> words() {
    return words;
  }

  /** The role of a word, or of the first word of a spread's group. */
  public Role role(int index) {
    return roles.get(index).get(0);
  }

  /** The role of each word of a spread's group; for any other word, its one role. */
  public List<Role> roles(int index) {
    return Collections.unmodifiableList(roles.get(index));
  }

  /**
   * The keywords, in upper case, that the server would obey if this text hole spelt one, as with
   * MAXLEN for XADD's id. No such value is a valid one there, so the caller must refuse it.
   */
  public Set<String> reservedWords(int index) {
    return Collections.unmodifiableSet(reserved.getOrDefault(index, Set.of()));
  }

  /** Errors and warnings, by index. */
  public List<Problem> problems() {
    return problems;
  }

  /** Whether there is no error. */
  public boolean isValid() {
    return Problem.noneIsCertain(problems);
  }

  /** The forms that were checked: each optional clause and enum constant is in at least one. */
  public List<Form> forms() {
    return forms;
  }

  /** Whether some form has this keyword (upper case) or value (lower case). */
  public boolean mayHave(String argument) {
    for (Form form : forms) {
      if (form.open() || form.arguments().contains(argument)) {
        return true;
      }
    }
    return false;
  }

  /** Whether every form has this keyword (upper case) or value (lower case). */
  public boolean alwaysHas(String argument) {
    return !forms.isEmpty() && forms.stream().allMatch(form -> form.arguments().contains(argument));
  }

  /** Whether it changes nothing, so that it may be resent and may run on a replica. */
  public boolean readOnly() {
    return command != null && (command.has("readonly") || command.has("harmless"));
  }

  /** Whether it may wait on the server, and so needs a connection of its own. */
  public boolean blocking() {
    if (command == null || !command.has("blocking")) {
      return false;
    }
    return command.syntax().keywords().noneMatch("BLOCK"::equals) || mayHave("BLOCK");
  }
}
