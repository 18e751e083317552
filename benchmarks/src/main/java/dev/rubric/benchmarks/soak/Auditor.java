package dev.rubric.benchmarks.soak;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.rubric.testing.RedisServer;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.Pipeline;
import redis.clients.jedis.Protocol;

/**
 * Gathers the servers' evidence after each of their faults, without Rubric and while calls go on:
 * what each server ran, from its journal, and what survived, from the primaries' data. What it has
 * seen it removes, so that servers stay small and restart quickly.
 */
final class Auditor implements Closeable {
  private static final int PAGE = 1_000;
  private static final long REWRITE_AT_BYTES = 4 << 20;
  private static final int TIMEOUT = 60_000;

  private final Stage stage;
  private final History history;
  private final Map<RedisServer, Journal> journals = new LinkedHashMap<>();

  Auditor(Stage stage, History history) {
    this.stage = stage;
    this.history = history;
    for (RedisServer server : stage.servers()) {
      List<?> setting = (List<?>) Objects.requireNonNull(server.call("CONFIG", "GET", "dir"));
      journals.put(server, new Journal(Path.of(setting.get(1).toString())));
    }
  }

  /**
   * Journals are read first, so a write in them that the data then lacks is gone. On return, all
   * that was found is on the replicas too, and every file that a client can write to is open.
   */
  void audit(@Nullable Failover failover) throws IOException {
    stage.settle();
    List<History.Passage> passages = new ArrayList<>();
    for (Map.Entry<RedisServer, Journal> each : journals.entrySet()) {
      for (int[] writes : each.getValue().read(history::ran)) {
        passages.add(new History.Passage(each.getKey().address(), writes));
      }
    }
    stage.primaries().forEach(this::collect);
    if (failover != null) {
      history.explain(failover, passages);
    }
    for (RedisServer server : stage.servers()) {
      if (Long.parseLong(server.info("aof_current_size")) > REWRITE_AT_BYTES) {
        server.call("BGREWRITEAOF");
      }
    }
    stage.settle();
    for (Journal journal : journals.values()) {
      journal.discover();
    }
  }

  @Override
  public void close() throws IOException {
    for (Journal journal : journals.values()) {
      journal.close();
    }
  }

  private void collect(RedisServer primary) {
    try (Jedis jedis = new Jedis(primary.host(), primary.port(), TIMEOUT)) {
      jedis.keys("log:*").forEach(key -> drain(jedis, key));
      Set<String> taken = jedis.keys("taken:*");
      try (Pipeline deletions = jedis.pipelined()) {
        for (String key : taken) {
          history.found(Journal.taker(key));
          deletions.del(key);
        }
      }
    }
  }

  private void drain(Jedis jedis, String key) {
    List<?> page;
    do {
      page =
          (List<?>) jedis.sendCommand(Protocol.Command.XRANGE, key, "-", "+", "COUNT", "" + PAGE);
      long last = 0;
      for (Object element : page) {
        List<?> entry = (List<?>) element;
        last = Stamp.of(text(entry.get(0)));
        history.found(Integer.parseInt(text(((List<?>) entry.get(1)).get(1))));
      }
      jedis.sendCommand(Protocol.Command.XTRIM, key, "MINID", Stamp.text(last + 1));
    } while (page.size() == PAGE);
  }

  private static String text(Object bytes) {
    return new String((byte[]) bytes, US_ASCII);
  }
}
