package dev.rubric.processor.read;

import dev.rubric.processor.catalog.CommandSpec;
import dev.rubric.processor.grammar.CommandChecker;
import dev.rubric.processor.grammar.Hint;
import dev.rubric.processor.grammar.Word;
import dev.rubric.processor.model.Expr;
import dev.rubric.processor.model.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Decides what a command does when its spreads have no elements. */
final class EmptySpreads {
  private EmptySpreads() {}

  /** Returns the step that ends the command, unless it can be sent as it is. */
  static Optional<Step> guard(Command command, boolean replyUsed, CommandChecker checker) {
    List<Argument.Repeated> spreads = new ArrayList<>();
    for (Argument argument : command.arguments()) {
      if (argument instanceof Argument.Repeated spread) {
        spreads.add(spread);
      }
    }
    if (spreads.isEmpty() || command.match().command().isEmpty() || isWhole(command, checker)) {
      return Optional.empty();
    }
    List<Expr> allEmpty =
        spreads.stream()
            .<Expr>map(spread -> new Expr.IsEmpty(spread.items(), spread.source().isArray()))
            .distinct()
            .toList();
    Step step =
        neutralReply(command.match().name(), replyUsed)
            .<Step>map(Step.Skip::new)
            .orElse(new Step.RefuseEmpty(spreads.get(0).source().name()));
    return Optional.of(new Step.When(allEmpty, List.of(step)));
  }

  /** Returns what the command would answer if servers let it run with nothing to work on. */
  static Optional<Step.StandIn> neutralReply(String command, boolean replyUsed) {
    return Optional.ofNullable(
        switch (command) {
          case "DEL",
              "UNLINK",
              "EXISTS",
              "TOUCH",
              "SADD",
              "SREM",
              "HSET",
              "HDEL",
              "ZADD",
              "ZREM",
              "GEOADD",
              "XACK",
              "XDEL",
              "PFCOUNT" ->
              Step.StandIn.ZERO;
          case "MSET", "HMSET" -> Step.StandIn.OK;
          case "MGET",
              "HMGET",
              "ZMSCORE",
              "SMISMEMBER",
              "GEOPOS",
              "GEOHASH",
              "SUNION",
              "ZUNION",
              "XCLAIM",
              "XACKDEL",
              "XDELEX",
              "HGETDEL",
              "HGETEX",
              "HPERSIST",
              "HEXPIRE",
              "HPEXPIRE",
              "HEXPIREAT",
              "HPEXPIREAT",
              "HTTL",
              "HPTTL",
              "HEXPIRETIME",
              "HPEXPIRETIME",
              "SCRIPT EXISTS" ->
              Step.StandIn.EMPTY_ARRAY;
          // These answer with the list's length, which only the server knows.
          case "LPUSH", "RPUSH", "LPUSHX", "RPUSHX" -> replyUsed ? null : Step.StandIn.NIL;
          default -> null;
        });
  }

  /** Returns whether the other words make a valid command, as in {@code DEL a <more...>}. */
  private static boolean isWhole(Command command, CommandChecker checker) {
    List<Argument> others =
        command.arguments().stream().filter(each -> !(each instanceof Argument.Repeated)).toList();
    List<Word> words =
        GrammarWords.of(others).stream()
            .map(word -> word instanceof Word.Count ? new Word.Hole("count", Hint.INTEGER) : word)
            .toList();
    return !isTooShort(words, checker.catalog().find(command.match().name()))
        && checker.match(words).isValid();
  }

  /** Spares the usual case a match, which is slow when it fails, since it looks for repairs. */
  private static boolean isTooShort(List<Word> words, List<CommandSpec> specs) {
    List<Word> most = Word.flatten(words);
    return most.stream().noneMatch(Word.Spread.class::isInstance)
        && specs.stream().allMatch(spec -> most.size() < Math.abs(spec.arity()));
  }
}
