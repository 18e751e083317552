package sample;

import dev.rubric.Codec;
import dev.rubric.RangeEnd;
import dev.rubric.StreamEntry;
import dev.rubric.Subscription;
import dev.rubric.annotations.Bound;
import dev.rubric.annotations.Encoded;
import dev.rubric.annotations.RedisCommand;
import dev.rubric.annotations.RedisRepository;
import java.net.URI;
import java.util.List;
import java.util.function.Consumer;

@RedisRepository
public interface Encodings {
  record Visit(@Encoded("row") URI page) {}

  @Bound
  Codec<URI> row();

  @RedisCommand("SADD pages <pages...>")
  void add(@Encoded("row") List<URI> pages);

  @RedisCommand("XREVRANGE visits <newest> -")
  List<StreamEntry<Visit>> visits(RangeEnd<String> newest);

  @RedisCommand("SUBSCRIBE visits")
  Subscription follow(@Encoded("row") Consumer<? super URI> listener);
}
