package dev.rubric.integration.values.commands;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rubric.annotations.RedisCommand;
import dev.rubric.annotations.RedisRepository;
import dev.rubric.testing.RedisServer;
import java.util.List;
import java.util.Set;

/** The commands for functions and scripts that are called by name. */
@RedisRepository
interface FunctionCommands extends Family {
  String LIBRARY =
      "#!lua name=lib\nredis.register_function{function_name = 'size', flags = {'no-writes'}, callback = function(keys, args) return #keys + args[1] end}";

  @RedisCommand("EVAL 'return 1' 0")
  long evaluate();

  @RedisCommand("SCRIPT LOAD 'return 2'")
  String loadScript();

  @RedisCommand("EVALSHA <sha> 0")
  long evaluateByHash(String sha);

  @RedisCommand("EVAL_RO 'return 1' 0")
  long evaluateReadOnly();

  @RedisCommand("EVALSHA_RO <sha> 0")
  long evaluateReadOnlyByHash(String sha);

  @RedisCommand("FUNCTION LOAD <code>")
  String load(String code);

  @RedisCommand("FCALL size <#keys> <keys...> <more>")
  long call(List<String> keys, int more);

  @RedisCommand("FCALL_RO size 1 a 1")
  long callReadOnly();

  @RedisCommand("FUNCTION DUMP")
  byte[] dump();

  @RedisCommand("FUNCTION RESTORE <dump> REPLACE")
  boolean restore(byte[] dump);

  @RedisCommand("FUNCTION DELETE lib")
  boolean delete();

  @RedisCommand("FUNCTION FLUSH")
  boolean flush();

  @Override
  default void exercise(RedisServer server, Set<String> known) {
    assertThat(evaluate()).isEqualTo(1);
    assertThat(loadScript()).hasSize(40);
    assertThat(evaluateByHash(loadScript())).isEqualTo(2);
    if (known.contains("FCALL")) {
      assertThat(evaluateReadOnly()).isEqualTo(1);
      assertThat(evaluateReadOnlyByHash(loadScript())).isEqualTo(2);
      assertThat(load(LIBRARY)).isEqualTo("lib");
      assertThat(call(List.of("a", "b"), 5)).isEqualTo(7);
      assertThat(callReadOnly()).isEqualTo(2);
      assertThat(dump()).isNotEmpty();
      assertThat(restore(dump())).isTrue();
      assertThat(delete()).isTrue();
      assertThat(flush()).isTrue();
    }
  }
}
