package dev.rubric.benchmarks.workloads;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rubric.Batch;
import dev.rubric.Redis;
import dev.rubric.Subscription;
import dev.rubric.annotations.RedisCommand;
import dev.rubric.annotations.RedisRepository;
import dev.rubric.benchmarks.clients.Calls;
import dev.rubric.benchmarks.clients.Feature;
import dev.rubric.benchmarks.clients.JedisClient;
import dev.rubric.benchmarks.clients.LettuceClient;
import dev.rubric.benchmarks.clients.RedissonClients;
import dev.rubric.benchmarks.clients.SpringClient;
import dev.rubric.benchmarks.load.Workload;
import io.lettuce.core.pubsub.RedisPubSubAdapter;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.springframework.data.redis.connection.DefaultStringRedisConnection;
import org.springframework.data.redis.core.RedisCallback;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.JedisPubSub;

/**
 * One caller publishes a burst as a pipeline, and waits until a listener in the same client has had
 * all of it, in order. Each message counts as a call.
 */
public final class PubSub
    implements Workload, Feature.InBothPeers, Feature.InSpring, Feature.InRedisson {
  private static final String CHANNEL = "news";

  @RedisRepository
  interface News {
    @RedisCommand("PUBLISH news <text>")
    long publish(String text);

    @RedisCommand("SUBSCRIBE news")
    Subscription listen(Consumer<String> listener);
  }

  private final Values<String> values;
  private final int burst;
  private final Semaphore bursts = new Semaphore(0);
  private long received;
  private volatile boolean wrong;

  public PubSub(int size, int burst) {
    values = Values.ofSize(size);
    this.burst = burst;
  }

  @Override
  public Calls rubric(Redis redis) {
    var news = new PubSub_NewsImpl(redis);
    news.listen(this::receive);
    return n -> {
      Batch batch = redis.pipeline();
      var queued = news.in(batch);
      eachMessage(n, queued::publish);
      batch.execute();
      return delivered();
    };
  }

  @Override
  public Calls jedis(JedisClient client) {
    var subscribed = new CompletableFuture<Boolean>();
    var listener =
        new JedisPubSub() {
          @Override
          public void onSubscribe(String channel, int count) {
            subscribed.complete(true);
          }

          @Override
          public void onMessage(String channel, String text) {
            receive(text);
          }
        };
    Jedis subscriber = client.single();
    // Closing the client ends the subscription with an exception, which then has no one to reach.
    var listening =
        CompletableFuture.runAsync(
            () -> subscriber.subscribe(listener, CHANNEL),
            task -> {
              Thread thread = new Thread(task, "subscriber");
              thread.setDaemon(true);
              thread.start();
            });
    CompletableFuture.anyOf(subscribed, listening).join();
    var jedis = client.pooled();
    return n -> {
      try (var pipeline = jedis.pipelined()) {
        eachMessage(n, text -> pipeline.publish(CHANNEL, text));
      }
      return delivered();
    };
  }

  @SuppressWarnings("FutureReturnValueIgnored") // A failed PUBLISH shows as a missing message.
  @Override
  public Calls lettuce(LettuceClient client) {
    var subscriber = client.connectPubSub();
    subscriber.addListener(
        new RedisPubSubAdapter<String, String>() {
          @Override
          public void message(String channel, String text) {
            receive(text);
          }
        });
    subscriber.sync().subscribe(CHANNEL);
    var publisher = client.batching().get(0);
    return n -> {
      eachMessage(n, text -> publisher.async().publish(CHANNEL, text));
      publisher.flushCommands();
      return delivered();
    };
  }

  @Override
  @SuppressWarnings("NullAway") // A pipeline's callback has to return null.
  public Calls spring(SpringClient client) {
    client.listen(CHANNEL, (message, pattern) -> receive(new String(message.getBody(), UTF_8)));
    var template = client.pipelining();
    return n -> {
      template.executePipelined(
          (RedisCallback<?>)
              connection -> {
                var strings = new DefaultStringRedisConnection(connection);
                eachMessage(n, text -> strings.publish(CHANNEL, text));
                return null;
              });
      return delivered();
    };
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The batch throws if a PUBLISH fails.
  @Override
  public Calls redisson(RedissonClients clients) {
    var redisson = clients.connect();
    redisson.getTopic(CHANNEL).addListener(String.class, (channel, text) -> receive(text));
    return n -> {
      var batch = redisson.createBatch();
      var topic = batch.getTopic(CHANNEL);
      eachMessage(n, text -> topic.publishAsync(text));
      batch.execute();
      return delivered();
    };
  }

  private void eachMessage(long number, Consumer<String> publish) {
    for (int i = 0; i < burst; i++) {
      publish.accept(values.get(number * burst + i));
    }
  }

  private void receive(String text) {
    if (!values.get(received++).equals(text)) {
      wrong = true;
    }
    if (received % burst == 0) {
      bursts.release();
    }
  }

  private boolean delivered() {
    try {
      return bursts.tryAcquire(30, TimeUnit.SECONDS) && !wrong;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }

  @Override
  public boolean isRight(long number, @Nullable Object result) {
    return Boolean.TRUE.equals(result);
  }

  @Override
  public Pace pace() {
    return Pace.MILLISECONDS;
  }

  @Override
  public int weight() {
    return burst;
  }
}
