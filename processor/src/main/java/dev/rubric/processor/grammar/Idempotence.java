package dev.rubric.processor.grammar;

import dev.rubric.processor.catalog.CommandSpec;
import dev.rubric.processor.catalog.Role;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Whether a command may be sent again after its reply was lost. No server flag says so. */
public final class Idempotence {
  /** What a second run does, straight after the first. */
  private enum Rerun {
    SAME,
    OTHER_REPLY,
    FAILS,
    OTHER_EFFECT
  }

  private Idempotence() {}

  /**
   * Why the command may not be {@code @Idempotent}. For what only the user can know, such as a
   * function, a module's command or a run-time index, the annotation is believed.
   *
   * @param resultUsed whether the method returns the reply
   */
  public static Optional<Problem> refusal(Match match, boolean resultUsed) {
    String reason =
        switch (match.command().map(command -> rerun(command, match)).orElse(Rerun.SAME)) {
          case SAME -> null;
          case OTHER_REPLY ->
              resultUsed
                  ? "would give another reply the second time. Return void, or remove @Idempotent."
                  : null;
          case FAILS -> "would fail the second time, though the first worked. Remove @Idempotent.";
          case OTHER_EFFECT -> "would take effect twice. Remove @Idempotent.";
        };
    return Optional.ofNullable(reason)
        .map(why -> "Sent again after a lost reply, this " + match.name() + " " + why)
        .map(message -> Problem.error(Problem.Kind.NOT_IDEMPOTENT, 0, message));
  }

  private static Rerun rerun(CommandSpec command, Match match) {
    return switch (command.name()) {
      case "SETEX",
          "PSETEX",
          "MSET",
          "HMSET",
          "LSET",
          "SETRANGE",
          "GETEX",
          "HGETEX",
          "PFMERGE",
          "SUNIONSTORE",
          "SINTERSTORE",
          "GEOSEARCHSTORE",
          "GEORADIUS",
          "GEORADIUSBYMEMBER",
          "XSETID",
          "XCFGSET",
          "XGROUP SETID",
          "XIDMPRECORD",
          "ARSEEK",
          "VSETATTR" ->
          Rerun.SAME;
      case "DEL",
          "UNLINK",
          "DELEX",
          "DELIFEQ",
          "GETDEL",
          "GETSET",
          "SETNX",
          "MSETNX",
          "SETBIT",
          "PERSIST",
          "MOVE",
          "HSET",
          "HSETNX",
          "HDEL",
          "HGETDEL",
          "HPERSIST",
          "SADD",
          "SREM",
          "SMOVE",
          "ZREM",
          "ZREMRANGEBYSCORE",
          "ZREMRANGEBYLEX",
          "GEOADD",
          "PFADD",
          "XACK",
          "XDEL",
          "XACKDEL",
          "XDELEX",
          "XTRIM",
          "XGROUP DESTROY",
          "XGROUP CREATECONSUMER",
          "XGROUP DELCONSUMER",
          "ARSET",
          "ARMSET",
          "ARDEL",
          "ARDELRANGE",
          "VADD",
          "VREM",
          "MIGRATE" ->
          Rerun.OTHER_REPLY;
      case "RENAME", "RENAMENX", "XGROUP CREATE", "FUNCTION DELETE" -> Rerun.FAILS;
      case "PUBLISH", "SPUBLISH", "SWAPDB" -> Rerun.OTHER_EFFECT;
      // On a new connection these would not wait for the old one's writes.
      case "WAIT", "WAITAOF" -> Rerun.OTHER_REPLY;
      case "SET",
          "MSETEX",
          "HSETEX",
          "EXPIRE",
          "PEXPIRE",
          "EXPIREAT",
          "PEXPIREAT",
          "HEXPIRE",
          "HPEXPIRE",
          "HEXPIREAT",
          "HPEXPIREAT" ->
          mayHaveAny(match, "NX", "FNX", "GT", "LT", "GET", "IFEQ", "IFNE", "IFDEQ", "IFDNE")
              ? Rerun.OTHER_REPLY
              : Rerun.SAME;
      case "COPY" -> match.alwaysHas("REPLACE") ? Rerun.SAME : Rerun.OTHER_REPLY;
      case "RESTORE", "FUNCTION LOAD" -> match.alwaysHas("REPLACE") ? Rerun.SAME : Rerun.FAILS;
      case "ZADD" -> unless(match.mayHave("INCR"), Rerun.OTHER_REPLY);
      case "BITFIELD" ->
          unless(match.mayHave("INCRBY"), match.mayHave("SET") ? Rerun.OTHER_REPLY : Rerun.SAME);
      case "XADD" ->
          match.alwaysHas("pid") ? Rerun.SAME : unless(!match.alwaysHas("id"), Rerun.FAILS);
      // Without JUSTID each claim counts as another delivery.
      case "XCLAIM" -> unless(!match.alwaysHas("JUSTID"), Rerun.OTHER_REPLY);
      case "XNACK" -> unless(match.mayHave("SILENT"), Rerun.SAME);
      case "LREM" -> unless(is(match, 2, count -> count != 0), Rerun.OTHER_REPLY);
      case "LTRIM" -> unless(is(match, 2, i -> i > 0) || is(match, 3, i -> i < -1), Rerun.SAME);
      case "ZREMRANGEBYRANK" ->
          unless(is(match, 2, i -> i < 0) || is(match, 3, i -> i >= 0), Rerun.OTHER_REPLY);
      case "BITOP" ->
          unless(
              readsItsOutput(match) && !match.alwaysHas("AND") && !match.alwaysHas("OR"),
              Rerun.SAME);
      case "ZUNIONSTORE", "ZINTERSTORE", "ZDIFFSTORE", "SDIFFSTORE", "ZRANGESTORE", "SORT" ->
          unless(readsItsOutput(match), Rerun.SAME);
      default ->
          unless(command.isData() && command.has("write") && !command.has("module"), Rerun.SAME);
    };
  }

  private static Rerun unless(boolean accumulates, Rerun otherwise) {
    return accumulates ? Rerun.OTHER_EFFECT : otherwise;
  }

  private static boolean mayHaveAny(Match match, String... keywords) {
    return Stream.of(keywords).anyMatch(match::mayHave);
  }

  private static boolean is(Match match, int index, LongPredicate test) {
    return index < match.words().size()
        && match.words().get(index) instanceof Word.Literal literal
        && Literals.fits(Role.INTEGER, literal.text())
        && test.test(new BigInteger(literal.text()).longValue());
  }

  private static boolean readsItsOutput(Match match) {
    List<Word> keys =
        IntStream.range(0, match.words().size())
            .filter(index -> match.role(index) == Role.KEY)
            .mapToObj(match.words()::get)
            .toList();
    return !keys.isEmpty() && keys.lastIndexOf(keys.get(0)) > 0;
  }
}
