package dev.rubric.testing.mock;

import dev.rubric.Redis;
import dev.rubric.support.StandIn;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * A real client that talks to stubs. Generated code, encoding, decoding, resends and exceptions are
 * those of production; there is no socket, and no data is kept. Thread-safe.
 *
 * <pre>{@code
 * try (MockRedis mock = MockRedis.create()) {
 *   mock.on("GET visits").thenReply(41);
 *   assertEquals(41, new CountersImpl(mock.redis()).get("visits"));
 *   mock.verify("GET visits");
 * }
 * }</pre>
 *
 * <p>A command is written as words with spaces between them. {@code 'two words'} is one word, in
 * which a doubled quote is a quote. {@code <hex:00ff>} is a word of bytes, {@code <any>} stands for
 * any word, and a last {@code <any...>} for all the rest. A script is {@code EVAL}, its file name,
 * method name or source, the number of keys, the keys and the arguments.
 */
public final class MockRedis implements AutoCloseable {
  /** Only a call that is resent for ever makes a look at the journal wait this long. */
  private static final Duration PATIENCE = Duration.ofSeconds(30);

  private final Stubs stubs = new Stubs();
  private final Journal journal = new Journal();
  private final Channels channels = new Channels();
  private final StandIn client;

  private MockRedis(String settings) {
    String query = settings.isEmpty() ? "" : "?" + settings;
    client = new StandIn("redis://mock" + query, new Server(stubs, journal, channels)::serve);
  }

  /** Returns a mock whose client has the default settings. */
  public static MockRedis create() {
    return create("");
  }

  /**
   * Returns a mock whose client has other settings.
   *
   * @param settings as in the query of a URI: {@code "retries=0&timeout=250ms"}
   */
  public static MockRedis create(String settings) {
    return new MockRedis(Objects.requireNonNull(settings, "settings"));
  }

  /** Returns any text as one word of a command. */
  public static String quote(String text) {
    return Notation.quote(text);
  }

  /** Returns the client, for repositories and the code under test. */
  public Redis redis() {
    return client.redis();
  }

  /**
   * Stubs the commands that begin with these words. The newest stub that matches is used. WATCH,
   * EXEC, SCRIPT LOAD, publishing and subscribing work without one.
   */
  public Stub on(String command) {
    return stubs.add(Expectation.parse(command));
  }

  /**
   * Checks that exactly these commands, in this order, were sent since the last {@code verify} or
   * {@link #clearSent}. Each resend counts. It first waits for async calls that are under way.
   *
   * @throws AssertionError with the expected and the actual commands
   */
  public void verify(String... commands) {
    List<Expectation> expected = Stream.of(commands).map(Expectation::parse).toList();
    client.awaitCalls(PATIENCE);
    journal.verify(expected);
  }

  /** Returns the commands that {@link #verify} would look at now. */
  public List<SentCommand> sent() {
    client.awaitCalls(PATIENCE);
    return journal.sent();
  }

  /** Forgets the commands sent so far. Stubs stay. */
  public void clearSent() {
    client.awaitCalls(PATIENCE);
    journal.clear();
  }

  /**
   * Publishes as another client would, on an ordinary and a shard channel alike. Listeners get the
   * message on their own threads.
   *
   * @param message text, bytes or another plain value
   * @return how many subscribed channels and patterns it reached
   */
  public int publish(String channel, Object message) {
    return channels.publish(Plain.bytes(channel), Plain.bytes(message), Channels.Kind.values());
  }

  /** Closes all connections and refuses new ones, so that calls end as unavailable. */
  public void goDown() {
    client.awaitCalls(PATIENCE);
    client.reachable(false);
  }

  /** Undoes {@link #goDown}. Subscriptions come back by themselves, with a gap. */
  public void comeBack() {
    client.reachable(true);
  }

  /**
   * Closes the client.
   *
   * @throws AssertionError if a command had no stub or an answer threw, even though the code under
   *     test may have caught the resulting exception
   */
  @Override
  public void close() {
    client.redis().close();
    journal.reportMishaps();
  }
}
