package dev.rubric.benchmarks.clients;

import java.util.ArrayDeque;
import java.util.Deque;
import org.springframework.core.task.SyncTaskExecutor;
import org.springframework.data.redis.connection.MessageListener;
import org.springframework.data.redis.connection.RedisStandaloneConfiguration;
import org.springframework.data.redis.connection.lettuce.LettuceClientConfiguration;
import org.springframework.data.redis.connection.lettuce.LettuceConnection.PipeliningFlushPolicy;
import org.springframework.data.redis.connection.lettuce.LettuceConnectionFactory;
import org.springframework.data.redis.connection.lettuce.LettucePoolingClientConfiguration;
import org.springframework.data.redis.core.ReactiveStringRedisTemplate;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.data.redis.listener.ChannelTopic;
import org.springframework.data.redis.listener.RedisMessageListenerContainer;

/**
 * Spring Data Redis on Lettuce, without an application context, for one server without TLS. Each
 * method opens new connections, which last until {@link #close}.
 */
public final class SpringClient implements AutoCloseable {
  private final Target target;
  private final Deque<LettuceConnectionFactory> factories = new ArrayDeque<>();
  private final Deque<RedisMessageListenerContainer> containers = new ArrayDeque<>();

  public SpringClient(Target target) {
    this.target = target;
  }

  /** One connection for all callers to share, which is the default. */
  public StringRedisTemplate template() {
    return new StringRedisTemplate(shared());
  }

  public ReactiveStringRedisTemplate reactive() {
    return new ReactiveStringRedisTemplate(shared());
  }

  /** Without a pool each pipeline would open a connection, and by default each command flushes. */
  public StringRedisTemplate pipelining() {
    var factory = start(LettucePoolingClientConfiguration.defaultConfiguration());
    factory.setPipeliningFlushPolicy(PipeliningFlushPolicy.flushOnClose());
    var template = new StringRedisTemplate(factory);
    // Otherwise each command of a callback goes through a reflective proxy.
    template.setExposeConnection(true);
    return template;
  }

  /** Returns once subscribed. The default executor starts a thread a message, and loses order. */
  public void listen(String channel, MessageListener listener) {
    var container = new RedisMessageListenerContainer();
    container.setConnectionFactory(shared());
    container.setTaskExecutor(new SyncTaskExecutor());
    container.addMessageListener(listener, ChannelTopic.of(channel));
    container.afterPropertiesSet();
    container.start();
    containers.add(container);
  }

  private LettuceConnectionFactory shared() {
    return start(LettuceClientConfiguration.defaultConfiguration());
  }

  private LettuceConnectionFactory start(LettuceClientConfiguration configuration) {
    var server = new RedisStandaloneConfiguration(target.host(), target.port());
    var factory = new LettuceConnectionFactory(server, configuration);
    factory.start();
    factories.add(factory);
    return factory;
  }

  @Override
  public void close() {
    containers.forEach(RedisMessageListenerContainer::stop);
    factories.forEach(LettuceConnectionFactory::destroy);
  }
}
