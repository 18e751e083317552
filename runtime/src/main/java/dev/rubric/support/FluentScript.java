package dev.rubric.support;

import dev.rubric.CallListener.Kind;
import dev.rubric.CommandCall;
import dev.rubric.RedisScript;
import dev.rubric.internal.call.Dispatcher;
import dev.rubric.internal.command.Job;
import dev.rubric.internal.dsl.Draft;
import dev.rubric.internal.dsl.Lua;
import dev.rubric.internal.listen.Listeners;

/** A script and the client that runs it. */
final class FluentScript implements RedisScript {
  private final Dispatcher dispatcher;
  private final Lua lua;

  FluentScript(Dispatcher dispatcher, Lua lua) {
    this.dispatcher = dispatcher;
    this.lua = lua;
  }

  @Override
  public CommandCall call() {
    return new FluentCall(dispatcher, Draft.ofScript(lua));
  }

  @Override
  public RedisScript readOnly() {
    return new FluentScript(dispatcher, lua.withoutWrites());
  }

  @Override
  public RedisScript preload() {
    Listeners listeners = dispatcher.listeners();
    return listeners == null ? load(lua.load()) : listeners.hear(Kind.DSL, lua.load(), this::load);
  }

  private RedisScript load(Job job) {
    dispatcher.call(job, null);
    return this;
  }
}
