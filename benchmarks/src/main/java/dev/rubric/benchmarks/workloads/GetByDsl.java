package dev.rubric.benchmarks.workloads;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rubric.Redis;
import dev.rubric.benchmarks.clients.Calls;
import dev.rubric.benchmarks.clients.Feature;
import dev.rubric.benchmarks.clients.JedisClient;
import dev.rubric.benchmarks.clients.LettuceClient;
import io.lettuce.core.codec.StringCodec;
import io.lettuce.core.output.ValueOutput;
import io.lettuce.core.protocol.CommandArgs;
import io.lettuce.core.protocol.CommandType;
import redis.clients.jedis.CommandArguments;
import redis.clients.jedis.Protocol;

/** GET through each client's way to send a command that is known only at run time. */
public final class GetByDsl extends ReadsText implements Feature.InBothPeers {
  public GetByDsl() {
    super(64);
  }

  @Override
  public Calls rubric(Redis redis) {
    return n -> redis.command("GET").key(values.key(n)).execute().asString();
  }

  @Override
  public Calls jedis(JedisClient client) {
    var jedis = client.pooled();
    return n -> {
      var command = new CommandArguments(Protocol.Command.GET).key(values.key(n));
      return new String((byte[]) jedis.executeCommand(command), UTF_8);
    };
  }

  @Override
  public Calls lettuce(LettuceClient client) {
    var sync = client.connect().sync();
    return n ->
        sync.dispatch(
            CommandType.GET,
            new ValueOutput<>(StringCodec.UTF8),
            new CommandArgs<>(StringCodec.UTF8).addKey(values.key(n)));
  }
}
