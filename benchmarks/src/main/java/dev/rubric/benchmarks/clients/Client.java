package dev.rubric.benchmarks.clients;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** The calls that are timed. Each includes building the key and mapping the reply. */
public interface Client extends AutoCloseable {
  String VALUE = "value:";
  String PROFILE = "profile:";
  String LIST = "list:";
  String SCRIPT = "return string.len(redis.call('GET', KEYS[1])) + tonumber(ARGV[1])";
  String SCRIPT_SHA = "2c071a026be2643dc627411f07030442a2be6f31";

  @Nullable String get(String id);

  /** Is called only if {@link Contender#hasAsync}. */
  default CompletableFuture<@Nullable String> getAsync(String id) {
    throw new UnsupportedOperationException();
  }

  boolean set(String id, String value);

  @Nullable Profile profile(String id);

  /** Runs {@link #SCRIPT} on a value's key. */
  long lengthPlus(String id, long addend);

  List<String> list(String id);

  @Override
  void close();
}
