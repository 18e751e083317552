package dev.rubric.benchmarks.workloads;

import dev.rubric.Redis;
import dev.rubric.benchmarks.clients.Calls;
import dev.rubric.benchmarks.clients.Feature;
import dev.rubric.benchmarks.clients.JedisClient;
import dev.rubric.benchmarks.clients.LettuceClient;
import dev.rubric.benchmarks.clients.RedissonClients;
import dev.rubric.benchmarks.clients.SpringClient;
import java.util.List;
import redis.clients.jedis.UnifiedJedis;

/** LRANGE over a whole list of 16-byte strings. */
public final class GetList extends ReadsList<String> implements Feature.InAllPeers {
  private static final String ID = "0";

  public GetList(int length) {
    super(length, i -> Values.text(i, 16));
  }

  @Override
  public void seed(UnifiedJedis server) {
    server.rpush(Store.LIST + ID, elements.toArray(String[]::new));
  }

  @Override
  public Calls rubric(Redis redis) {
    Store store = new StoreImpl(redis);
    return n -> store.list(ID);
  }

  @Override
  public Calls jedis(JedisClient client) {
    var jedis = client.pooled();
    return n -> jedis.lrange(Store.LIST + ID, 0, -1);
  }

  @Override
  public Calls lettuce(LettuceClient client) {
    var sync = client.sync();
    return n -> sync.lrange(Store.LIST + ID, 0, -1);
  }

  @Override
  public Calls interfaces(LettuceClient client) {
    var commands = client.commands();
    return n -> commands.lrange(Store.LIST + ID, 0, -1);
  }

  @Override
  public Calls spring(SpringClient client) {
    var lists = client.template().opsForList();
    return n -> lists.range(Store.LIST + ID, 0, -1);
  }

  @Override
  public Calls redisson(RedissonClients clients) {
    var list = clients.connect().getList(Store.LIST + ID);
    return n -> list.readAll();
  }

  @Override
  public List<String> forRedisBenchmark(UnifiedJedis server) {
    return List.of("LRANGE", Store.LIST + ID, "0", "-1");
  }
}
