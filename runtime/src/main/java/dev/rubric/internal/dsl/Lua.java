package dev.rubric.internal.dsl;

import dev.rubric.annotations.ReadFrom;
import dev.rubric.internal.command.Command;
import dev.rubric.internal.command.Job;
import dev.rubric.internal.command.Policy;
import dev.rubric.internal.command.Script;
import dev.rubric.support.Encoders;
import java.util.List;
import java.util.Objects;

/** A script that is given at run time, where nothing can prove that it only reads. */
public record Lua(String name, Script script, Plan.Effect effect) {
  /** Without a first line of flags, a script may touch other slots; with one, it has to ask. */
  private static final Script.Source NO_WRITES =
      new Script.Source("flags", "#!lua flags=no-writes,allow-cross-slot-keys");

  public static Lua of(String name, String text) {
    Objects.requireNonNull(name, "name");
    try {
      Encoders.STRING.encode(Objects.requireNonNull(text, "lua"));
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(name + ": the script " + e.getMessage() + ".");
    }
    String unmarked = text.startsWith("\uFEFF") ? text.substring(1) : text;
    Script.Source source =
        new Script.Source(name, unmarked.replace("\r\n", "\n").replace('\r', '\n'));
    return new Lua(name, new Script(List.of(source)), Plan.Effect.WRITE);
  }

  /** Returns the script with the flag that has the server refuse its writes, as EVAL_RO does. */
  public Lua withoutWrites() {
    if (effect == Plan.Effect.READ) {
      return this;
    }
    Script.Source source = script.sources().get(0);
    String text = source.text();
    List<Script.Source> sources =
        text.startsWith("#!")
            // The server adds up the flags of every "flags=" on the line.
            ? List.of(new Script.Source(name, text.replaceFirst("^\\S+", "$0 flags=no-writes")))
            : List.of(NO_WRITES, source);
    return new Lua(name, new Script(sources), Plan.Effect.READ);
  }

  /** Returns the job that loads the script on every primary. */
  public Job load() {
    Policy policy =
        new Policy(
            name, Policy.Safety.IDEMPOTENT, true, Policy.INHERIT, Policy.INHERIT, ReadFrom.PRIMARY);
    Command command = Command.of("SCRIPT", "LOAD").add(script.text());
    return new Job(policy, List.of(command), Job.NOT_BLOCKING);
  }

  Plan plan(List<byte[]> keys, List<byte[]> arguments) {
    Command command = Command.of(script);
    keys.forEach(command::addKey);
    arguments.forEach(command::add);
    return Plan.of(name, command, effect);
  }
}
