package dev.rubric.support;

import dev.rubric.annotations.ReadFrom;
import dev.rubric.internal.command.Command;
import dev.rubric.internal.command.Policy;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** What all calls of one repository method share. Immutable. */
public final class Operation<T extends @Nullable Object> {
  final Policy policy;
  final Decoder<T> decoder;
  final @Nullable Caching caching;

  private Operation(Policy policy, Decoder<T> decoder, @Nullable Caching caching) {
    this.caching = caching;
    this.policy = policy;
    this.decoder = decoder;
  }

  /** Describes a method that changes nothing, named as in {@code Scores.top}. */
  public static Builder read(String method) {
    return new Builder(method, Policy.Safety.READ_ONLY);
  }

  /** Describes a write that may be sent again after a lost reply. */
  public static Builder idempotentWrite(String method) {
    return new Builder(method, Policy.Safety.IDEMPOTENT);
  }

  /** Describes a write that runs at most once. */
  public static Builder write(String method) {
    return new Builder(method, Policy.Safety.AT_MOST_ONCE);
  }

  /** Starts a call with its first command. A subcommand follows as an argument. */
  public Request<T> command(String name) {
    return new Request<>(this, Command.of(Request.literal(name)));
  }

  /** Starts a call of a script. Its keys follow, and then its arguments; the count is implied. */
  public Request<T> script(LuaScript lua) {
    return new Request<>(this, Command.of(lua.script()));
  }

  /** Collects a method's options. */
  public static final class Builder {
    private final String method;
    private final Policy.Safety safety;
    private boolean atomic = true;
    private long timeoutNanos = Policy.INHERIT;
    private int retries = Policy.INHERIT;
    private ReadFrom readFrom = ReadFrom.INHERIT;
    private @Nullable Caching caching;

    private Builder(String method, Policy.Safety safety) {
      this.method = method;
      this.safety = safety;
    }

    /** Sends several commands without MULTI, and lets an MSET be split across slots. */
    public Builder nonAtomic() {
      atomic = false;
      return this;
    }

    /** Replaces the client's deadline. */
    public Builder timeoutMillis(long millis) {
      timeoutNanos = TimeUnit.MILLISECONDS.toNanos(millis);
      return this;
    }

    /** Replaces the client's limit on resends. */
    public Builder retries(int retries) {
      this.retries = retries;
      return this;
    }

    /** Replaces the client's choice of servers for reads. */
    public Builder readFrom(ReadFrom readFrom) {
      this.readFrom = readFrom;
      return this;
    }

    /** Serves a read of one command from the near cache. Each caller gets a result of its own. */
    public Builder cached(long ttlMillis) {
      caching = new Caching(TimeUnit.MILLISECONDS.toNanos(ttlMillis), false);
      return this;
    }

    /** The same for a result that is deeply immutable, and so can be shared. */
    public Builder cachedImmutable(long ttlMillis) {
      caching = new Caching(TimeUnit.MILLISECONDS.toNanos(ttlMillis), true);
      return this;
    }

    /**
     * Finishes the description. For a call of several commands the decoder gets an array with one
     * reply for each.
     */
    public <T extends @Nullable Object> Operation<T> returning(Decoder<T> decoder) {
      return new Operation<>(
          new Policy(method, safety, atomic, timeoutNanos, retries, readFrom), decoder, caching);
    }
  }
}
