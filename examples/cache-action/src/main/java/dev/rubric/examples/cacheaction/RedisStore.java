package dev.rubric.examples.cacheaction;

import dev.rubric.Batch;
import dev.rubric.Pending;
import dev.rubric.Redis;
import dev.rubric.RedisBuilder;
import dev.rubric.RedisException;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Keeps an entry as a string or a hash, and sends all operations as one pipeline. */
final class RedisStore implements Store {
  private final Redis redis;
  private final EntriesImpl entries;

  private RedisStore(Redis redis) {
    this.redis = redis;
    this.entries = new EntriesImpl(redis);
  }

  static Store open(Address address) {
    String host = address.host().strip();
    try {
      RedisBuilder builder = Redis.builder().uri(host.contains("://") ? host : "redis://" + host);
      if (address.auth() != null) {
        builder.password(address.auth());
      }
      return new RedisStore(builder.connect());
    } catch (IllegalArgumentException | IllegalStateException | RedisException e) {
      throw new CacheException("Cannot connect with this host and auth. " + e.getMessage());
    }
  }

  @Override
  public List<Outcome> run(List<Operation> operations) {
    Batch batch = redis.pipeline();
    List<Outcome> outcomes =
        operations.stream().map(operation -> queue(operation, entries.in(batch))).toList();
    // The errors that this returns are also thrown by the outcomes of their own operations.
    var unused = translating(batch::execute);
    return outcomes;
  }

  private static Outcome queue(Operation operation, EntriesImpl.Queued queue) {
    if (operation instanceof Read read) {
      Pending<Optional<Entries.Found>> found = queue.read(read.key(), read.fields());
      return () -> translating(found::get).map(RedisStore::entry);
    }
    Pending<?> written = write((Write) operation, queue);
    return () ->
        translating(
            () -> {
              written.get();
              return Optional.empty();
            });
  }

  private static Pending<?> write(Write write, EntriesImpl.Queued queue) {
    if (write.entry() instanceof Fields fields) {
      return write.ttl() == null
          ? queue.writeHash(write.key(), fields.byName())
          : queue.writeExpiringHash(write.key(), fields.byName(), write.ttl());
    }
    return queue.writeString(write.key(), ((Whole) write.entry()).bytes(), write.ttl());
  }

  private static Entry entry(Entries.Found found) {
    return found.string() == null ? new Fields(found.hash()) : new Whole(found.string());
  }

  private static <T> T translating(Supplier<T> call) {
    try {
      return call.get();
    } catch (RedisException e) {
      throw new CacheException(e.getMessage());
    }
  }

  @Override
  public void close() {
    redis.close();
  }
}
