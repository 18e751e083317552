package dev.rubric.support;

import dev.rubric.CommandCall;
import dev.rubric.Redis;
import dev.rubric.RedisScript;
import dev.rubric.Role;
import dev.rubric.internal.Client;
import dev.rubric.internal.call.Dispatcher;
import dev.rubric.internal.dsl.Draft;
import dev.rubric.internal.dsl.Lua;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** The way from {@link Redis} into the fluent DSL. Call the methods of {@code Redis} instead. */
public final class Fluent {
  private Fluent() {}

  /** See {@link Redis#command}. */
  public static CommandCall command(Redis redis, String name) {
    return new FluentCall(dispatcher(redis), Draft.ofCommand(name));
  }

  /** See {@link Redis#script}. */
  public static RedisScript script(Redis redis, String name, String lua) {
    return new FluentScript(dispatcher(redis), Lua.of(name, lua));
  }

  /** See {@link Redis#servers}. */
  public static Map<String, Role> servers(Redis redis) {
    Map<String, Role> servers = new LinkedHashMap<>();
    dispatcher(redis)
        .router()
        .servers()
        .forEach((node, role) -> servers.put(node.address().toString(), role));
    return Collections.unmodifiableMap(servers);
  }

  private static Dispatcher dispatcher(Redis redis) {
    if (redis instanceof Client client) {
      return client.dispatcher();
    }
    throw new IllegalArgumentException("This needs a Redis from Redis.connect or Redis.builder.");
  }
}
