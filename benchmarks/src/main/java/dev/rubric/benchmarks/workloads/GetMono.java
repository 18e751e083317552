package dev.rubric.benchmarks.workloads;

import dev.rubric.Redis;
import dev.rubric.annotations.RedisCommand;
import dev.rubric.annotations.RedisRepository;
import dev.rubric.benchmarks.clients.Calls;
import dev.rubric.benchmarks.clients.Feature;
import dev.rubric.benchmarks.clients.LettuceClient;
import io.lettuce.core.api.reactive.RedisReactiveCommands;
import reactor.core.publisher.Mono;

/** GET as a Mono. */
@SuppressWarnings("FutureReturnValueIgnored") // The load waits for each future.
public final class GetMono extends ReadsText implements Feature.InLettuce {
  @RedisRepository
  interface Texts {
    @RedisCommand("GET value:<id>")
    Mono<String> get(String id);
  }

  public GetMono() {
    super(64);
  }

  @Override
  public Calls rubric(Redis redis) {
    Texts texts = new GetMono_TextsImpl(redis);
    return n -> texts.get(values.id(n)).toFuture();
  }

  @Override
  public Calls lettuce(LettuceClient client) {
    var reactive = client.connect().commands(RedisReactiveCommands.<String, String>factory());
    return n -> reactive.get(values.key(n)).toFuture();
  }
}
