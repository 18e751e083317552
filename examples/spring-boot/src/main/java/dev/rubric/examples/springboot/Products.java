package dev.rubric.examples.springboot;

import dev.rubric.annotations.Bound;
import dev.rubric.annotations.Cached;
import dev.rubric.annotations.Idempotent;
import dev.rubric.annotations.Json;
import dev.rubric.annotations.RedisCommand;
import dev.rubric.annotations.RedisRepository;
import java.util.Optional;

/** Products as JSON, read through the near cache. */
@RedisRepository
interface Products {
  record Product(String name, long cents) {}

  @Bound
  String prefix();

  @Idempotent
  @RedisCommand("SET <prefix>:product:<id> <product>")
  void save(String id, @Json Product product);

  @Json
  @Cached(ttl = "1m")
  @RedisCommand("GET <prefix>:product:<id>")
  Optional<Product> find(String id);

  @RedisCommand("DEL <prefix>:product:<id>")
  void delete(String id);
}
