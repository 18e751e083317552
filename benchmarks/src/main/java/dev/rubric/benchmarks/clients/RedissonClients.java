package dev.rubric.benchmarks.clients;

import io.netty.channel.epoll.Epoll;
import java.util.ArrayList;
import java.util.List;
import org.redisson.Redisson;
import org.redisson.api.RClientSideCaching;
import org.redisson.api.RedissonClient;
import org.redisson.api.options.ClientSideCachingOptions;
import org.redisson.client.codec.StringCodec;
import org.redisson.config.Config;
import org.redisson.config.Protocol;
import org.redisson.config.TransportMode;

/**
 * Redisson for one server, with its default pool of up to 64 connections, on the native transport
 * where there is one. It stores plain strings as the others do, in place of its default of Kryo.
 */
public final class RedissonClients implements AutoCloseable {
  private final Target target;
  private final List<RedissonClient> clients = new ArrayList<>();

  public RedissonClients(Target target) {
    this.target = target;
  }

  public RedissonClient connect() {
    return connect(new Config());
  }

  public RClientSideCaching caching() {
    return connect(new Config().setProtocol(Protocol.RESP3))
        .getClientSideCaching(ClientSideCachingOptions.defaults());
  }

  private RedissonClient connect(Config config) {
    config.setCodec(StringCodec.INSTANCE);
    config.setTransportMode(Epoll.isAvailable() ? TransportMode.EPOLL : TransportMode.NIO);
    config.useSingleServer().setAddress(target.uri());
    var client = Redisson.create(config);
    clients.add(client);
    return client;
  }

  @Override
  public void close() {
    clients.forEach(RedissonClient::shutdown);
  }
}
