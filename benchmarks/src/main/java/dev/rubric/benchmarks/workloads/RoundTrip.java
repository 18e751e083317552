package dev.rubric.benchmarks.workloads;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rubric.Codec;
import dev.rubric.benchmarks.clients.Calls;
import dev.rubric.benchmarks.clients.Feature;
import dev.rubric.benchmarks.clients.JedisClient;
import dev.rubric.benchmarks.clients.LettuceClient;
import dev.rubric.benchmarks.load.Workload;
import org.jspecify.annotations.Nullable;

/**
 * SET and then GET of an encoded value. The peers send bytes, and convert on the caller's thread.
 */
abstract class RoundTrip<T> implements Workload, Feature.InBothPeers {
  final Values<T> values;

  RoundTrip(Values<T> values) {
    this.values = values;
  }

  /** Returns what users of a peer write. */
  abstract Codec<T> byHand();

  @Override
  public Calls jedis(JedisClient client) {
    var jedis = client.pooled();
    Codec<T> codec = byHand();
    return n -> {
      byte[] key = values.key(n).getBytes(UTF_8);
      jedis.set(key, codec.encode(values.get(n)));
      return codec.decode(jedis.get(key));
    };
  }

  @Override
  public Calls lettuce(LettuceClient client) {
    var sync = client.connectForBytes().sync();
    Codec<T> codec = byHand();
    return n -> {
      String key = values.key(n);
      sync.set(key, codec.encode(values.get(n)));
      return codec.decode(sync.get(key));
    };
  }

  @Override
  public boolean isRight(long number, @Nullable Object result) {
    return values.get(number).equals(result);
  }

  @Override
  public Pace pace() {
    return values.pace();
  }
}
