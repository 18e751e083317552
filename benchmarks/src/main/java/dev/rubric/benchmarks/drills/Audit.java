package dev.rubric.benchmarks.drills;

import dev.rubric.testing.RedisServer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;

/** Compares what callers were told with what the servers hold, which it reads without Rubric. */
final class Audit {
  private Audit() {}

  /** Returns how often each write ran, by id. */
  static Map<Long, Long> runs(List<RedisServer> primaries) {
    return read(primaries, "runs:*");
  }

  /** Returns when each stamped write ran, by id. */
  static Map<Long, Long> times(RedisServer primary) {
    return read(List.of(primary), "times:*");
  }

  static List<?> list(RedisServer server, String... command) {
    return (List<?>) Objects.requireNonNull(server.call(command));
  }

  /** {@code mayBeLost} picks the writes that a failover may have taken from the servers. */
  static void check(
      Report report, List<Write> writes, Map<Long, Long> runs, Predicate<Write> mayBeLost) {
    Predicate<Write> ran = write -> runs.containsKey(write.id);
    Predicate<Write> lost = write -> write.isAcknowledged() && !ran.test(write);
    report.count("writes", writes.size());
    report.count("reported as not run", count(writes, ended(Ending.NOT_RUN)));
    report.count("reported as unknown", count(writes, ended(Ending.UNKNOWN)));
    report.violations("other errors", count(writes, ended(Ending.OTHER_ERROR)));
    report.violations("ran twice", runs.values().stream().filter(times -> times > 1).count());
    report.violations(
        "reported as not run, but ran", count(writes, ended(Ending.NOT_RUN).and(ran)));
    report.violations(
        "acknowledged, but on no server", count(writes, lost.and(mayBeLost.negate())));
    report.time(
        "longest call",
        writes.stream().mapToLong(write -> write.end - write.start).max().orElse(0));
  }

  static long count(List<Write> writes, Predicate<Write> condition) {
    return writes.stream().filter(condition).count();
  }

  private static Predicate<Write> ended(Ending ending) {
    return write -> write.ending == ending;
  }

  private static Map<Long, Long> read(List<RedisServer> servers, String pattern) {
    Map<Long, Long> values = new HashMap<>();
    for (RedisServer server : servers) {
      for (Object key : list(server, "KEYS", pattern)) {
        List<?> hash = list(server, "HGETALL", key.toString());
        for (int i = 0; i < hash.size(); i += 2) {
          values.merge(number(hash.get(i)), number(hash.get(i + 1)), Long::sum);
        }
      }
    }
    return values;
  }

  private static long number(Object text) {
    return Long.parseLong(text.toString());
  }
}
