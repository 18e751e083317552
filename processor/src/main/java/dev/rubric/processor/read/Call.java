package dev.rubric.processor.read;

import dev.rubric.processor.lua.Verdict;
import dev.rubric.processor.model.Method;
import dev.rubric.processor.model.Step;
import dev.rubric.processor.types.ValueType;
import java.util.List;
import java.util.Optional;

/** What a method sends and gets back: all that its checks look at. */
public sealed interface Call {
  Method.Start start();

  List<Step> steps();

  Method.Result result();

  /** Returns whether the call is known to change nothing. */
  boolean readOnly();

  /**
   * One or more commands.
   *
   * @param targets for each command, the type that its reply is read as, unless it is dropped
   */
  record Commands(
      List<Command> commands,
      List<Optional<ValueType>> targets,
      List<Step> steps,
      Method.Result result)
      implements Call {
    @Override
    public Method.Start start() {
      return new Method.Start.Command(commands.get(0).name());
    }

    @Override
    public boolean readOnly() {
      return commands.stream().allMatch(command -> command.match().readOnly());
    }
  }

  /**
   * A script.
   *
   * @param target the type that its reply is read as
   */
  record Script(
      Method.Start.Script start,
      List<Argument> keys,
      List<Argument> args,
      ValueType target,
      Verdict verdict,
      List<Step> steps,
      Method.Result result)
      implements Call {
    @Override
    public boolean readOnly() {
      return verdict.readOnly();
    }
  }
}
