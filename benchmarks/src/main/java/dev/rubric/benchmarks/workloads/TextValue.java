package dev.rubric.benchmarks.workloads;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rubric.Redis;
import dev.rubric.benchmarks.clients.Calls;
import dev.rubric.benchmarks.clients.Feature;
import dev.rubric.benchmarks.clients.JedisClient;
import dev.rubric.benchmarks.clients.LettuceClient;
import dev.rubric.benchmarks.load.Workload;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.UnifiedJedis;

/** SET and then GET of text whose characters take one to four bytes. */
public final class TextValue implements Workload, Feature.InBothPeers {
  private static final String PHRASE = "Grüße aus Köln, привет, 你好世界 🙂 ";

  private final Values<String> values;

  public TextValue(int bytes) {
    values = Values.of(bytes, i -> text(i, bytes));
  }

  private static String text(int number, int bytes) {
    int phrase = PHRASE.getBytes(UTF_8).length;
    int times = (bytes - 4) / phrase;
    return Values.text(number, bytes - times * phrase) + PHRASE.repeat(times);
  }

  @Override
  public Calls rubric(Redis redis) {
    Store store = new StoreImpl(redis);
    return n -> {
      store.set(values.id(n), values.get(n));
      return store.get(values.id(n));
    };
  }

  @Override
  public Calls jedis(JedisClient client) {
    var jedis = client.pooled();
    return n -> {
      String key = values.key(n);
      jedis.set(key, values.get(n));
      return jedis.get(key);
    };
  }

  @Override
  public Calls lettuce(LettuceClient client) {
    var sync = client.sync();
    return n -> {
      String key = values.key(n);
      sync.set(key, values.get(n));
      return sync.get(key);
    };
  }

  @Override
  public boolean isRight(long number, @Nullable Object result) {
    return values.get(number).equals(result);
  }

  /** Text that was mangled one way and back would still read right. */
  @Override
  public boolean leftRightData(UnifiedJedis server) {
    return values.wereWritten(id -> server.get(Store.VALUE + id));
  }

  @Override
  public Pace pace() {
    return values.pace();
  }
}
