package dev.rubric.benchmarks.workloads;

import dev.rubric.Codec;
import dev.rubric.Redis;
import dev.rubric.annotations.RedisCommand;
import dev.rubric.annotations.RedisRepository;
import dev.rubric.benchmarks.clients.Calls;
import java.util.Arrays;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** Random bytes, which no client converts. */
public final class BytesValue extends RoundTrip<byte[]> {
  @RedisRepository
  interface Blobs {
    @RedisCommand("SET value:<id> <bytes>")
    void save(String id, byte[] bytes);

    @RedisCommand("GET value:<id>")
    byte @Nullable [] find(String id);
  }

  public BytesValue(int size) {
    super(Values.of(size, seed -> random(seed, size)));
  }

  private static byte[] random(int seed, int size) {
    byte[] bytes = new byte[size];
    new Random(seed).nextBytes(bytes);
    return bytes;
  }

  @Override
  public Calls rubric(Redis redis) {
    Blobs blobs = new BytesValue_BlobsImpl(redis);
    return n -> {
      blobs.save(values.id(n), values.get(n));
      return blobs.find(values.id(n));
    };
  }

  @Override
  Codec<byte[]> byHand() {
    return Codec.of(bytes -> bytes, bytes -> bytes);
  }

  @Override
  public boolean isRight(long number, @Nullable Object result) {
    return result instanceof byte[] bytes && Arrays.equals(bytes, values.get(number));
  }
}
