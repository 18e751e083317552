package dev.rubric.integration.values.commands;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rubric.Protocol;
import dev.rubric.Redis;
import dev.rubric.Reply;
import dev.rubric.testing.RedisServer;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Asks the server which commands read or write data, and afterwards which of them it has run. */
class EveryCommandTest {
  /** Flagged as reads or writes, but meant for servers themselves, their operators or for fun. */
  private static final Set<String> NOT_FOR_APPLICATIONS =
      Set.of(
          "CLUSTERSCAN",
          "CLUSTER|FLUSHSLOT",
          "HOST:",
          "LOLWUT",
          "PFDEBUG",
          "POST",
          "RESTORE-ASKING",
          "TRIMSLOTS");

  @ParameterizedTest
  @EnumSource(names = {"RESP2", "RESP3"})
  void eachDataCommandRunsThroughATypedMethod(Protocol protocol) {
    try (RedisServer server = RedisServer.start();
        Redis redis =
            Redis.builder()
                .uri(server.uri())
                .protocol(protocol)
                .timeout(Duration.ofSeconds(20))
                .connect()) {
      Set<String> known = new TreeSet<>();
      Set<String> data = new TreeSet<>();
      collect((List<?>) server.call("COMMAND"), known, data);
      data.removeAll(NOT_FOR_APPLICATIONS);
      for (Family family : families(redis)) {
        requireTypedResults(family.getClass().getInterfaces()[0]);
        family.exercise(server, known);
        new KeyCommandsImpl(redis).flush();
      }
      String counts = server.call("INFO", "COMMANDSTATS").toString().toUpperCase(Locale.ROOT);
      assertThat(data)
          .hasSizeGreaterThan(150)
          .filteredOn(name -> !counts.contains("CMDSTAT_" + name + ":"))
          .as("commands without a method")
          .isEmpty();
    }
  }

  private static List<Family> families(Redis redis) {
    return List.of(
        new KeyCommandsImpl(redis),
        new StringCommandsImpl(redis),
        new HashCommandsImpl(redis),
        new ListCommandsImpl(redis),
        new SetCommandsImpl(redis),
        new SortedSetCommandsImpl(redis),
        new GeoCommandsImpl(redis),
        new StreamCommandsImpl(redis),
        new ArrayCommandsImpl(redis),
        new FunctionCommandsImpl(redis));
  }

  /**
   * Takes COMMAND's rows: a name, an arity, flags and, from Redis 7 on, subcommands in tenth place.
   */
  private static void collect(List<?> commands, Set<String> known, Set<String> data) {
    for (Object command : commands) {
      List<?> row = (List<?>) command;
      String name = row.get(0).toString().toUpperCase(Locale.ROOT);
      known.add(name);
      if (!Collections.disjoint((List<?>) row.get(2), Set.of("readonly", "write"))) {
        data.add(name);
      }
      if (row.size() > 9) {
        collect((List<?>) row.get(9), known, data);
      }
    }
  }

  private static void requireTypedResults(Class<?> repository) {
    for (Method method : repository.getDeclaredMethods()) {
      if (Modifier.isAbstract(method.getModifiers())) {
        assertThat(method.getGenericReturnType().getTypeName())
            .as(method.getName())
            .doesNotContain("void", Reply.class.getName());
      }
    }
  }
}
